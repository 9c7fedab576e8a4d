// Pictures of boards: which marks are queens, which lines only rule the grid, and which way up it is.

import { quote } from "../../error.js";
import { checkRows, type Entry, type PictureLine, refuse, SMALLEST_BOARD } from "./entry.js";

/** The columns of the queens in each row of a finished picture. */
export interface Picture {
  readonly where: string;
  /** For each row, its first queen's column or -1, and how many queens it has. */
  readonly rows: readonly { readonly column: number; readonly queens: number }[];
}

/** How the pictures of a text are drawn. */
interface Style {
  /** The marks that are queens. */
  readonly queens: string;
  /** The marks that are empty squares. */
  readonly empties: string;
  /** If empty squares are blank, the sign between squares, by which they are counted. */
  readonly separator?: string;
  /** Whether that sign also stands at both ends of a row. */
  readonly bordered?: boolean;
}

const QUEENS = "Qq♛♕";
const EMPTIES = ".·_-•∙⋅□■▢◻◼⬜⬛░▒▓█–—";
/** Marks that some draw for a queen, and others for an empty square. */
const EITHER = "Xx*#Oo0+@1●○×◯⚫⚪★☆◆◇▪▫";
const BARS = /[│┃║¦]/g;
const NOT_IN_PICTURE = new RegExp(
  `[^\\s\\d,;|:="'[\\]¦\\u2500-\\u257f👑\\ufe0f${QUEENS}${EITHER}${EMPTIES.replace("-", "")}~-]`,
  "u",
);
/** What lines are ruled with, and what is left of a spreadsheet's empty row. */
const NOT_IN_RULE = /[^\s,;"|:=+~_–—\u2500-\u257f-]/;
const FILE_LETTERS = /^[\s|│,;+]*a(?![\s|│,;]*a)[\s|│,;b-z]*$/i;

/** Whether the line could be a picture's row, a ruled line, or the letters of the files. */
export function isPictureLine(line: string): boolean {
  const text = line.replace(BARS, "|");
  if (isFileLetters(text)) return true;
  if (NOT_IN_PICTURE.test(text)) return false;
  // "1 x" is a damaged list, and not a board of one square.
  if (
    /^[\d\s,;]*[xo*#@×]{1,2}[\s,;]*\d*$/i.test(text.slice(0, 50)) &&
    text.length < 50 &&
    !/0.*0.*0/.test(text)
  )
    return false;
  // Digits other than 0 can only number the row, at either end.
  return (
    !/[^\d\s,;|│]\s*[1-9]\d*[\s,;|│]*[^\d\s,;|│]/.test(text) &&
    !/\d[\s,;]+-?[1-9]|^-?[1-9]\d*[.,x]\d|^-\d/.test(text)
  );
}

function isFileLetters(text: string): boolean {
  if (!FILE_LETTERS.test(text)) return false;
  const letters = text
    .slice(0, 200)
    .replace(/[^a-z]/gi, "")
    .toLowerCase();
  return !/[a-z]{2}/i.test(text) || "abcdefghijklmnopqrstuvwxyz".startsWith(letters);
}

/** Whether the line has no mark that only a row could have. */
export function mayBeRule(text: string): boolean {
  return !NOT_IN_RULE.test(text);
}

/** A row without its rank, and with one kind of bar. */
function marksOf(text: string): string {
  const plain = text
    .replace(/[\r\n"']|\ufe0f/g, "")
    .replaceAll("👑", "Q")
    .replace(BARS, "|");
  const boxed = plain.includes("[") ? plain.replace(/\] ?\[|[[\]]/g, "|") : plain;
  // A 0 or a 1 may also be a square.
  if (!/[^01\s,;]/.test(boxed)) return boxed;
  // In a table, the rank has a cell of its own at the start, and perhaps at the end too.
  const [cell, rank] = /^\s*\|\s*(\d+)\s*(?=\|)/.exec(boxed) ?? [];
  if (cell) {
    const last = /\| *\d+ *\|\s*$/.exec(boxed.slice(-12))?.[0].length ?? 1;
    const squares = boxed.slice(cell.length, boxed.length - last + 1);
    if (rank !== "0" || !squares.includes("0")) return squares;
  }
  const start =
    /^\s*(?:0?[1-9]\d*|0(?!\d|[\s,;]*[0Qq][\s,;0Qq]*$))\t?/.exec(boxed)?.[0].length ?? 0;
  const end = /[\s|,;][1-9]\d? *$/.exec(boxed.slice(-8))?.[0].length ?? 1;
  return boxed.slice(start, boxed.length - end + 1);
}

/** Tells the style from the first rows. */
function styleOf(entries: Iterable<Entry>): { style: Style; first?: string } {
  const rows: string[] = [];
  for (const entry of entries) {
    if (entry.kind !== "picture" || mayBeRule(entry.text) || isFileLetters(entry.text)) continue;
    if (!isBanner(entry.text) && rows.push(marksOf(entry.text)) >= STYLE_ROWS) break;
  }
  const [first = ""] = rows;
  const sample = rows.map((row) => row.slice(0, 10_000));
  const whole = sample.join("\n");
  const count = (mark: string): number => whole.split(mark).length - 1;
  const marks = [...EITHER, ...EMPTIES].filter(count).sort((a, b) => count(b) - count(a));
  const hasQueens = rows.some((row) => /[Qq♛♕]/.test(row));
  const queen = hasQueens ? undefined : queenAmong(marks, sample, count);
  const others = marks.filter((mark) => mark !== queen);

  const sign = /[|,;\t]/.exec(first)?.[0] ?? "";
  const hasDots = others.some((mark) => ".·•□■".includes(mark));
  const isBlank =
    sign !== "" &&
    !hasDots &&
    first.replaceAll(" ", "").includes(sign + sign) &&
    !/[0_-]/.test(first);
  const isRuled = sign === "|" && sample[0]!.split("|").length > 3;
  const separator = isBlank || (isRuled && FILLED_CELL.test(sample[0]!)) ? sign : undefined;

  // A doubtful mark is an empty square if it outnumbers the queens, or if nothing else could be one.
  const hasEmpties = separator || others.some((mark) => EMPTIES.includes(mark));
  const doubtful = others.filter(
    (mark, at) => count(mark) > rows.length || (at === 0 && !hasEmpties),
  );
  const empties = EMPTIES + doubtful.join("") + (separator === "|" ? ":" : "");
  const bordered = sign === "|" && rows.every((row) => /^\s*\|/.test(row));
  return { style: { queens: queen ?? QUEENS, empties, separator, bordered }, first: rows[0] };
}

/** A cell of a ruled grid that is blank, or is filled with one mark, as a dark `|###|` is. */
const FILLED_CELL = /\|(?: +| ?([^\s|])\1+ ?)\|/;

/** Which of the marks, the commonest first, stands for a queen in a picture without a `Q`. */
function queenAmong(
  marks: readonly string[],
  rows: readonly string[],
  count: (mark: string) => number,
): string | undefined {
  const rarestFirst = marks.filter((mark) => !mayBeRule(mark) || mark === "+").reverse();
  const isOnceInEachRow = (mark: string): boolean =>
    rows.length >= SMALLEST_BOARD && rows.every((row) => row.split(mark).length === 2);
  const squares = marks.reduce((sum, mark) => sum + count(mark), 0);
  const isRare = (mark: string): boolean => 3 * count(mark) <= squares;
  const fillsRows = (mark: string): boolean => count(mark) > 2 * rows.length;
  // A board that is no solution may have rows with no queen or several.
  return (
    rarestFirst.find(isOnceInEachRow) ??
    rarestFirst.find((mark) => EITHER.includes(mark) && !fillsRows(mark)) ??
    rarestFirst.find(isRare)
  );
}

/** So many rows show both the marks and the borders, on boards of a size that people draw. */
const STYLE_ROWS = 64;

/** A line such as `********` or `########`, which sets boards apart. */
function isBanner(text: string): boolean {
  return text.length >= 3 && (!/[^*]/.test(text) || !/[^#]/.test(text));
}

/** Collects rows until they make a picture, which has as many rows as its first has squares. */
export class PictureReader {
  readonly #entries: () => Iterable<Entry>;
  #style?: Style;
  /** The last row that was certainly one. A line of dashes is a row only if it looks like this. */
  #model = "";
  #rows: Picture["rows"][number][] = [];
  #first?: { readonly where: string; readonly n: number; readonly rank?: number };

  /** `entries` gives the text's entries from the start, to look ahead. */
  constructor(entries: () => Iterable<Entry>) {
    this.#entries = entries;
  }

  /** Returns the picture if this line was its last row. */
  addLine({ text, where }: PictureLine): Picture | undefined {
    if (isFileLetters(text)) return undefined;
    if (!this.#style) {
      const { style, first = "" } = styleOf(this.#entries());
      [this.#style, this.#model] = [style, first];
    }
    const marks = marksOf(text);
    if (mayBeRule(text) || isBanner(text)) {
      if (!this.#isEmptyRow(marks)) return undefined;
    } else this.#model = marks;
    const squares =
      this.#squaresIn(marks) ?? refuse(`${where}: ${quote(text.trim())} is no row of Q and dots`);
    const start = text
      .slice(0, 20)
      .replace(BARS, "|")
      .replace(/^\s*\|/, "");
    const rank = marks.length < text.length ? Number.parseInt(start, 10) : undefined;
    return this.addRow(squares, where, rank);
  }

  /** `squares` has a 1 for each queen. Ranks that start at n mean that row 0 is at the bottom. */
  addRow(squares: ArrayLike<number>, where: string, rank?: number): Picture | undefined {
    checkRows(squares.length, where);
    this.#first ??= { where, n: squares.length, rank };
    const first = this.#first;
    if (squares.length !== first.n) {
      refuse(`${where} has ${squares.length} squares, and the board's first row ${first.n}`);
    }
    const row = { column: -1, queens: 0 };
    for (let at = 0; at < squares.length; at++)
      if (squares[at] && row.queens++ === 0) row.column = at;
    if (this.#rows.push(row) < first.n) return undefined;
    const rows = first.rank === first.n ? this.#rows.reverse() : this.#rows;
    [this.#rows, this.#first] = [[], undefined];
    return { where: first.where, rows };
  }

  /** Refuses a picture that has been begun. */
  checkFinished(): void {
    if (!this.#first) return;
    const { where, n } = this.#first;
    refuse(`the board from ${where} has ${this.#rows.length} of its ${n} rows`);
  }

  #isEmptyRow(marks: string): boolean {
    const model = this.#model;
    // A far shorter line is no row, and comparing it would take the time of a long one.
    if (model.length > 8 * marks.length + 8) return false;
    if (!model) return marks.includes("_") && Boolean(this.#squaresIn(marks)?.length);
    const n = this.#squaresIn(marks)?.length;
    if (!n || n !== this.#squaresIn(model)?.length) return false;
    const { separator } = this.#style!;
    if (separator)
      return !/[^\s|,;]/.test(marks)
        ? this.#first !== undefined || separator === "|"
        : /\|___\|/.test(marks);
    if (marks.includes("|") !== model.includes("|")) return false;
    return this.#first !== undefined || marks.includes("_") || model.includes(marks.trim()[0]!);
  }

  /** The squares of a row, or `undefined` if it has an unknown mark. */
  #squaresIn(marks: string): Uint8Array | undefined {
    const { queens, empties, separator, bordered } = this.#style!;
    const text = bordered && separator ? marks.trim().replace(/^\||\|$/g, "") : marks;
    const squares = new Uint8Array(text.length + 1);
    let n = 0;
    for (const mark of text) {
      if (mark === separator) n++;
      else if (queens.includes(mark)) {
        if (squares[n]) return undefined;
        squares[separator ? n : n++] = 1;
      } else if (empties.includes(mark)) n += Number(!separator);
      else if (mark !== " " && !/[\s,;|]/.test(mark)) return undefined;
    }
    return squares.subarray(0, separator ? n + 1 : n);
  }
}
