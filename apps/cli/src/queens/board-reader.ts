// Reads boards in every format that `list` and `solve` print, in time linear in the text.

import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";
import { MAX_BOARD_SIZE } from "@queenstone/core/queens";

export interface ReadBoard {
  /** For messages, such as `line 3`. */
  readonly where: string;
  readonly columns: readonly number[];
  /** Only a picture can have rows without exactly one queen. Its `columns` then mean nothing. */
  readonly oddRows?: readonly { readonly row: number; readonly queens: number }[];
}

interface Line {
  readonly text: string;
  readonly where: string;
}

const CLASSIC_OPENING = /^第\s*\d+\s*[组組]解\s*[：:]/;
const CLASSIC_WIDTH = 3;
const QUEEN = /[Qq♛♕]/;
const PICTURE_ROW = /^\d*[\sQq♛♕.·_,;|-]+$/;
const FILE_LETTERS = /^a(?:\s+[b-z])*$/i;

export function* readBoards(text: string): Iterable<ReadBoard> {
  const first = linesOf(text).next().value?.text ?? refuse("it holds no board");
  if (/^[[{]/.test(first)) yield* inJson(text);
  else if (/^\d*[\s,;|]*[Qq♛♕.·_]/.test(first) && !/[.]\d/.test(first)) yield* inPictures(text);
  else yield* inNumbers(text);
}

function* linesOf(text: string): Generator<Line, undefined> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const trimmed = line!.trim();
    if (trimmed) yield { text: trimmed, where: `line ${number}` };
  }
}

/** A board to a line, unless every line has a single number: those are one board, written downwards. */
function* inNumbers(text: string): Iterable<ReadBoard> {
  if (!/\d[^\d\r\n]+\d|第/.test(text))
    return yield { where: "the board", columns: numbersIn(text, "the board") };
  if (isMatrix(text)) return yield* inPictures(text.replaceAll("0", ".").replaceAll("1", "Q"));
  for (const { text: line, where } of linesOf(text)) {
    const classic = CLASSIC_OPENING.exec(line)?.[0];
    const numbers = line.slice(classic?.length);
    // From n = 101 on, the classic's columns touch.
    const touching = classic && /\d{4}/.test(numbers);
    const spaced = touching
      ? numbers.slice(numbers.length % CLASSIC_WIDTH).replace(/.{3}/g, "$& ")
      : numbers;
    yield { where, columns: numbersIn(spaced, where) };
  }
}

/** Four or more squares to a line that are only 0 or 1 are a picture, since no such columns are a solution. */
function isMatrix(text: string): boolean {
  return (
    !/[^01\s,;]|\d\d/.test(text) &&
    /^\s*(?:[01][ \t,;]+){3}[01]/.test(text) &&
    /\d[\s,;]*[\r\n]\s*\d/.test(text)
  );
}

/** One value, or one on each line. */
function* inJson(text: string): Iterable<ReadBoard> {
  const whole = parsed(text);
  if (whole !== undefined) {
    const several = Array.isArray(whole) && whole.length > 0 && typeof whole[0] === "object";
    if (several && whole.length > 2 && whole.every((pair) => pair?.length === 2)) {
      refuse("it looks like pairs of row and column; give only each row's column");
    }
    for (const [index, value] of (several ? whole : [whole]).entries())
      yield boardIn(value, `board ${index + 1}`);
    return;
  }
  for (const { text: line, where } of linesOf(text)) {
    yield boardIn(parsed(line) ?? refuse(`${where} is not JSON; the file may be cut short`), where);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function boardIn(value: unknown, where: string): ReadBoard {
  const { columns, n } = Array.isArray(value) ? { columns: value, n: undefined } : Object(value);
  if (!Array.isArray(columns)) refuse(`${where} has no list of columns`);
  if (columns.length > MAX_BOARD_SIZE)
    refuse(`${where}: a board may have ${MAX_BOARD_SIZE} rows at most`);
  if ((n ?? columns.length) !== columns.length)
    refuse(`${where}: n is ${quote(n)}, but it has ${columns.length} columns`);
  return { where, columns };
}

/** A picture has as many rows as its first has squares. Rows with numbers are ranks, from 1 at the bottom. */
function* inPictures(text: string): Iterable<ReadBoard> {
  let rows: Line[] = [];
  let n = 0;
  for (const line of linesOf(text)) {
    if (FILE_LETTERS.test(line.text)) continue;
    if (!PICTURE_ROW.test(line.text))
      refuse(`${line.where}: ${quote(line.text)} is no row of Q and dots`);
    const { length } = squaresIn(line);
    if (rows.length === 0) n = length;
    if (length !== n) refuse(`${line.where} has ${length} squares, and the board's first row ${n}`);
    if (rows.push(line) < n) continue;
    yield pictured(rows);
    rows = [];
  }
  if (rows.length > 0)
    refuse(`the board from ${rows[0]!.where} has ${rows.length} of its ${n} rows`);
}

function squaresIn({ text }: Line): string {
  return text.replace(/[\s\d,;|]/g, "");
}

function pictured(lines: readonly Line[]): ReadBoard {
  const downwards = Number.parseInt(lines[0]!.text, 10) === lines.length;
  const rows = (downwards ? lines.toReversed() : lines).map(squaresIn);
  const oddRows = rows
    .map((squares, row) => ({ row, queens: squares.split(QUEEN).length - 1 }))
    .filter(({ queens }) => queens !== 1);
  return { where: lines[0]!.where, columns: rows.map((squares) => squares.search(QUEEN)), oddRows };
}

/** Without splitting, which would take a string for each of ten million numbers. */
function numbersIn(text: string, where: string): number[] {
  const stray = /[^\d\s,;"|、，()]/.exec(text);
  if (stray) {
    const word = /^\S+/.exec(text.slice(stray.index, stray.index + 50))![0];
    refuse(`${where}: ${quote(word)} does not belong among whole numbers from 0`);
  }
  const numbers: number[] = [];
  let value = -1;
  for (let at = 0; at <= text.length; at++) {
    const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
    if (digit >= 0 && digit <= 9) value = Math.max(value, 0) * 10 + digit;
    else if (value >= 0) {
      if (numbers.push(value) > MAX_BOARD_SIZE)
        refuse(`${where}: a board may have ${MAX_BOARD_SIZE} rows at most`);
      value = -1;
    }
  }
  return numbers;
}

function refuse(cause: string): never {
  throw new QueenstoneError("INVALID_BOARD", cause);
}
