// Splits a text into entries: it takes each line's label off, and tells what the rest is.
//
// A line may have 256 MB. So a pattern here either sees only the start of a line, or needs one pass.

import { quote } from "../../error.js";
import { MAX_BOARD_SIZE } from "../board.js";
import { announcesBoard, isCaption, isNumberedHeading, LONGEST_CAPTION } from "./captions.js";
import { checkRows, type Entry, type Place, refuse } from "./entry.js";
import {
  endOfList,
  entriesInGroups,
  entriesInList,
  entriesInTuples,
  runsOfDigits,
  squaresIn,
} from "./lists.js";
import { isPictureLine } from "./pictures.js";
import { headerIn } from "./tables.js";

/** The classic program starts each line with "solution number k" in Chinese. */
const CLASSIC_OPENING = /^第\s*\d+\s*[组組]解\s*[：:]/;
const CLASSIC_WIDTH = 3;
/** As in `3: `, `#3 `, `3) `, `(3) ` and `3. `. The dot of `3. Q . .` is a square. */
const NUMBER_LABEL =
  /^(?:#(\d+)[\s:.)]|(\d+) ?:(?!\d+:)|\(?(\d+)\)\s(?!\s*\(\d+\))|(\d+)\.\s+(?=[\d[(]|[a-z]\d))\s*/i;
/** Words up to a bracket, or up to the last colon or equals sign before it. */
const WORD_LABEL = /^[^[{]*(?:[:：=]|->|=>)|^[^[{(]*(?=[[(])/;
const ROW_AND_COLUMN =
  /^(?:\D*\d+\W+|\D*)??row\W*(\d+)\D*col(?:umn)?\W*(\d+)\W*$|^(?:row|queen) ?(\d+) ?(?:[:=]|->) ?(\d+)$/i;
/** As in `Queen 1 at a2`. */
const QUEEN_ON_SQUARE = /^queen\b[ \d#:]*(?:(?:at|on|to) )?([a-z]\d+)\.?$/i;
/** Columns joined by a sign, as in `1-3-0-2`. A date or a time has too few. */
const JOINED = /^\d+( ?(?:->|[-/:.→]) ?)\d+\1\d+\1\d/;
/** As in `3.0` and `3.00e+00`, which NumPy and spreadsheets write. `3.000` could be three thousand. */
const WHOLE_DECIMAL = /^\d+(?:\.00?|(?:\.\d+)?e\+\d+)?$/i;
const NOT_AMONG_NUMBERS = /[^\d\s,;"|、，()]/;
/** As in the `| **4** |` of a Markdown table. */
const BOLD_CELL = /(?<=\| *)\*\*(\w+)\*\*(?= *\|)/g;
/** Lines without a meaning: Excel's `sep=;`, Markdown's code fences, and the ends of a long tuple. */
const FILLER = /^(?:sep=.|```\w*|[()][,;]?)$/;

/** The entries of a text, in order. */
export function* entriesIn(text: string): Generator<Entry, undefined> {
  const lineEnd = /\r\n?|\n/g;
  let afterObject = false;
  let isFirst = true;
  for (let start = 0, line = 1; start < text.length; line++) {
    lineEnd.lastIndex = start;
    let next = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    const raw = text.slice(start, next);
    const trimmed = raw.trim();
    if (trimmed && !FILLER.test(trimmed)) {
      const place = { where: `line ${line}`, line };
      const bracket = startOfList(trimmed);
      const header = headerIn(raw, () => startsWithNumbers(text, next));
      if (header) yield { kind: "caption", ...place, text: "", header };
      else if (bracket < 0) {
        const entries = entriesInLine(raw, trimmed, place);
        if (afterObject && entries[0]?.kind === "numbers") refuse(`${place.where} is not JSON`);
        yield* entries;
      } else {
        if (bracket > 0)
          yield { kind: "caption", ...place, text: trimmed.slice(0, bracket).trim() };
        const from = start + raw.length - raw.trimStart().length + bracket;
        afterObject = text[from] === "{";
        // Further lists on the line are read here too, so that a long line is scanned only once.
        for (let at = from; ; ) {
          const end = endOfList(text, at, place.where);
          const list = text.slice(at, end);
          yield* entriesInList(list, place, isFirst && !text.slice(end).trimStart());
          isFirst = false;
          for (lineEnd.lastIndex = 0; end > next && lineEnd.test(list); ) line++;
          AFTER_LIST.lastIndex = end;
          AFTER_LIST.test(text);
          at = AFTER_LIST.lastIndex;
          if (text[at] === "[" || text[at] === "{") continue;
          lineEnd.lastIndex = at;
          next = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
          const rest = text.slice(at, next).trim();
          if (rest) refuse(`line ${line}: ${quote(rest)} does not belong after a list`);
          break;
        }
      }
      isFirst = false;
      // One remark does all that a run of them would do, so the others need no entries.
      if (trimmed[0] === "#" && isRemarkAt(text, start)) {
        for (; isRemarkAt(text, next); line++) next = REMARK.lastIndex;
      }
    }
    start = next;
  }
}

/**
 * An empty line, or a comment that is surely a caption and says nothing about the boards. It is short,
 * and has no digit, no list and no `Q` outside a word. It has a letter that no picture has, or is
 * only `#` or `##`.
 */
const REMARK = /[ \t]*(?:##?[ \t]*|#(?=.*[a-np-wyz])(?:(?![\d[{]|q[^u])[ -~]){1,160})?\r?\n/iy;

function isRemarkAt(text: string, at: number): boolean {
  REMARK.lastIndex = at;
  return REMARK.test(text);
}

const AFTER_LIST = /[ \t,;.)]*/y;
/** Two numbers, perhaps below a ruled line. */
const TWO_NUMBERS = /[\s,;"|:+-]*\d[\d.e+]*[ \t,;"|]+\d/iy;

function startsWithNumbers(text: string, at: number): boolean {
  TWO_NUMBERS.lastIndex = at;
  return TWO_NUMBERS.test(text);
}

/** Where the line's list or object starts, or -1 if it has none or is only words in brackets. */
function startOfList(line: string): number {
  const head = line.slice(0, LONGEST_CAPTION);
  const start = head.search(/[[{]/);
  if (start < 0 || /^(?:\d+\s*)?\[ ?\D ?\] ?\[/.test(head)) return -1;
  if (
    /^\[(?:[a-z]{3}[^\],]*|\S ?[=:] ?[a-z]{3}[^\]]*)\]/i.test(head.slice(start)) &&
    isCaption(line)
  )
    return -1;
  const label = head.slice(0, start);
  return start === 0 || isLabel(label) || NUMBER_LABEL.exec(label)?.[0] === label ? start : -1;
}

function isLabel(text: string): boolean {
  return isCaption(text) || /^[a-z]\w* ?[:=]\s*$/i.test(text);
}

function entriesInLine(raw: string, trimmed: string, place: Place): Entry[] {
  const { where, line } = place;
  const classic = CLASSIC_OPENING.exec(trimmed)?.[0];
  if (classic && classic !== trimmed) return [classicEntry(trimmed.slice(classic.length), place)];
  // Full-width signs become plain ones, and an ellipsis becomes three dots again.
  const isShort = trimmed.length <= LONGEST_CAPTION;
  const plain = isShort && /[^ -~]/.test(trimmed) ? trimmed.normalize("NFKC") : trimmed;
  const text = isShort && plain[0] === "|" ? plain.replace(BOLD_CELL, "$1") : plain;
  const head = text.slice(0, LONGEST_CAPTION);

  const numbered = NUMBER_LABEL.exec(head);
  if (numbered && numbered[0].length < text.length) {
    const label = Number(numbered.slice(1).find(Boolean));
    const entries = entriesInBody(text.slice(numbered[0].length), place);
    const [first] = entries ?? [];
    if (first?.kind === "picture") return [{ ...first, text: `${label} ${first.text}` }];
    if (first?.kind === "numbers" && first.digits && first.digits.length < 4)
      return [pair(label, first.digits, place)];
    if (entries) return entries.map((entry) => ({ ...entry, label }));
  }

  const entries = entriesInBody(text, place);
  // A picture's blank squares may be tabs at the ends of the line.
  if (entries?.[0]?.kind === "picture" && raw.includes("\t")) return [{ ...entries[0], text: raw }];
  if (entries) return entries;

  const [row, column] = (isShort && ROW_AND_COLUMN.exec(text)?.slice(1).filter(Boolean)) || [];
  if (column) return [pair(Number(row), column, place)];

  const square = isShort && QUEEN_ON_SQUARE.exec(text)?.[1];
  if (square) return [{ kind: "squares", where, line, squares: squaresIn(square, where) }];

  const label = WORD_LABEL.exec(head)?.[0] ?? "";
  const rest = text.slice(label.length).trim();
  if (label && isLabel(label)) {
    const promised = isNumberedHeading(label) && label.search(/[:：=]/) >= label.length - 2;
    const body = /[\dQq♛♕]/.test(rest) ? entriesInBody(rest, place) : undefined;
    const [first] = body ?? [];
    const mayBeBoard =
      promised || (announcesBoard(label) && /^\d{4,10}$/.test(rest) && !/=$/.test(label));
    if (first && (mayBeBoard || !isCaption(text))) {
      const caption: Entry = { kind: "caption", where, line, text: label };
      // A caption would end the board of which this line is only one row.
      const isRow =
        first.kind === "picture" || (first.kind === "squares" && first.squares.length === 1);
      return isRow && !promised ? body! : [caption, ...body!];
    }
    if (promised && /\d/.test(rest)) refuseDamaged(rest, where);
  }
  return isCaption(text) ? [{ kind: "caption", where, line, text }] : refuseDamaged(text, where);
}

/** The entries of a line that has no label, or `undefined` if it is no part of a board. */
function entriesInBody(text: string, place: Place): Entry[] | undefined {
  const { where, line } = place;
  if (!NOT_AMONG_NUMBERS.test(text) && /\d/.test(text)) return entriesInNumbers(text, place);
  const head = text.slice(0, LONGEST_CAPTION);
  if (text.length <= LONGEST_CAPTION && /^\d+[ ,]+\d[\d ,]*\.$/.test(text)) {
    return entriesInNumbers(text.slice(0, -1), place);
  }
  if (/\d\.0|\de\+/i.test(head)) {
    const words = text.split(/[\s,;]+/, MAX_BOARD_SIZE + 1).filter(Boolean);
    if (words.every((word) => WHOLE_DECIMAL.test(word) && Number.isSafeInteger(Number(word)))) {
      return entriesInNumbers(words.map(Number).join(" "), place);
    }
  }
  const sign = JOINED.exec(head)?.[1];
  if (sign && !/[^\d ./:>→-]/.test(text) && !/\D$/.test(text)) {
    const parts = text.split(sign, MAX_BOARD_SIZE + 1);
    if (parts.every((part) => /^\d+$/.test(part))) return entriesInNumbers(parts.join(" "), place);
  }
  if (isPictureLine(text)) return [{ kind: "picture", where, line, text }];
  if (/^["(]?[Q♛♕]?[a-z]{1,2}\d+(?:[."]?$|[\s,;、|/"-]*[Q♛♕]?[a-z]{1,3}\d)/i.test(head)) {
    return [{ kind: "squares", where, line, squares: squaresIn(text.replace(/\.$/, ""), where) }];
  }
  return undefined;
}

function entriesInNumbers(text: string, place: Place): Entry[] {
  const { where, line } = place;
  const tuple = /^\(\s*(\d+)\s*,\s*(\d+)\s*\),?$/.exec(text);
  if (tuple) return [pair(Number(tuple[1]), tuple[2]!, place)];
  if (/^[(\s]*\d+(?:\s*,|\s+\d)[\d\s,]*\)[\s,;)]*\(/.test(text))
    return entriesInTuples(text, place);
  const numbers = numbersIn(text, where);
  if (numbers.length === 1)
    return [{ kind: "numbers", where, line, numbers, digits: /\d+/.exec(text)![0] }];
  const mayBeRuns = numbers.length < 1000 && numbers.some((each) => each >= 1000);
  return (
    (mayBeRuns ? runsOfDigits(text.match(/\d+/g)!, place) : undefined) ??
    entriesInGroups(text, numbers, place) ?? [{ kind: "numbers", where, line, numbers }]
  );
}

function pair(row: number, column: string, { where, line }: Place): Entry {
  return {
    kind: "squares",
    where,
    line,
    squares: [{ row, column: Number(column) }],
    arePairs: true,
  };
}

function classicEntry(text: string, { where, line }: Place): Entry {
  if (NOT_AMONG_NUMBERS.test(text)) refuseDamaged(text, where);
  // From n = 101 on, the classic's columns touch.
  const touching = /\d{4}/.test(text);
  if (touching) checkRows(Math.floor(text.length / CLASSIC_WIDTH), where);
  const spaced = touching ? text.slice(text.length % CLASSIC_WIDTH).replace(/.{3}/g, "$& ") : text;
  return { kind: "numbers", where, line, numbers: numbersIn(spaced, where), isBoard: true };
}

/** Scans the digits, because splitting would take a string for each of ten million numbers. */
function numbersIn(text: string, where: string): number[] {
  const numbers: number[] = [];
  let value = -1;
  for (let at = 0; at <= text.length; at++) {
    const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
    if (digit >= 0 && digit <= 9) value = Math.max(value, 0) * 10 + digit;
    else if (value >= 0) {
      checkRows(numbers.push(value), where);
      value = -1;
    }
  }
  return numbers;
}

function refuseDamaged(text: string, where: string): never {
  if (/[._·] ?[._·Q]|(?<!\p{L})Q(?!\p{L})/u.test(text))
    refuse(`${where}: ${quote(text)} is no row of Q and dots`);
  const stray = Math.max(0, text.search(NOT_AMONG_NUMBERS));
  const word = /^\S*/.exec(text.slice(stray, stray + 50))![0];
  return refuse(`${where}: ${quote(word)} does not belong among whole numbers from 0`);
}
