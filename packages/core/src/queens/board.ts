// The queens board: its squares, their names, and which queens attack each other.

import { checkSize } from "../arguments.js";
import { QueenstoneError, quote } from "../error.js";

/**
 * A square of the board. Row and column count from 0, and row 0 is a chessboard's rank 1, so b4 is
 * row 3 and column 1.
 */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** The largest n for solving and checking. Such a board takes a few hundred megabytes. */
export const MAX_BOARD_SIZE = 10_000_000;

const NO_ROW = -1;
const LETTERS = 26;
const LETTER_A = 97;

/** Whether queens on two different squares share a line. */
export function attacks(a: Square, b: Square): boolean {
  checkSquare(a);
  checkSquare(b);
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.column - b.column)];
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/** Every two of these queens that attack each other, in the order in which they are given. */
export function attackingPairs(queens: readonly Square[]): [Square, Square][] {
  return queens.flatMap((queen, index) =>
    queens
      .slice(0, index)
      .filter((other) => attacks(other, queen))
      .map((other): [Square, Square] => [other, queen]),
  );
}

/**
 * A square's name, such as `b4`. After z the columns go on as in a spreadsheet: aa, ab and so on.
 */
export function formatSquare(square: Square): string {
  checkSquare(square);
  const { row, column } = square;
  let letters = "";
  for (let left = column + 1; left > 0; left = Math.floor((left - 1) / LETTERS)) {
    letters = String.fromCharCode(LETTER_A + ((left - 1) % LETTERS)) + letters;
  }
  return `${letters}${row + 1}`;
}

/** Reads squares of the n×n board, such as `b4,d5`, in any letter case and with any separators. */
export function parseSquares(text: string, n: number): Square[] {
  if (typeof text !== "string") {
    const message = `squares are a text such as "b4,d5", not ${quote(text)}`;
    throw new QueenstoneError("INVALID_POINT", message);
  }
  checkSize(n, Number.MAX_SAFE_INTEGER, "naming squares");
  const words = text.normalize("NFKC").matchAll(/([a-z]+)(\d+)|[^\s,;、]+/gi);
  return Array.from(words, ([word, letters, digits]) => {
    if (!letters) {
      throw new QueenstoneError("INVALID_POINT", `${quote(word)} is not a square like b4`);
    }
    const values = [...letters.toLowerCase()].map((letter) => letter.charCodeAt(0) - LETTER_A + 1);
    const square = {
      row: Number(digits) - 1,
      column: values.reduce((a, b) => a * LETTERS + b) - 1,
    };
    if (square.row >= 0 && square.row < n && square.column < n) return square;
    const last = formatSquare({ row: n - 1, column: n - 1 });
    const message = `${quote(word)} is off the ${n}x${n} board, which runs from a1 to ${last}`;
    throw new QueenstoneError("INVALID_POINT", message);
  });
}

function checkSquare(square: Square): void {
  if (Number.isInteger(square?.row) && Number.isInteger(square.column)) return;
  const message = `a square has two whole numbers, as in { row: 3, column: 1 }; ${quote(square)} does not`;
  throw new QueenstoneError("INVALID_POINT", message);
}

/** One queen to a row: entry `r` is the 0-based column of the queen in row `r`. */
export type Columns = ArrayLike<number>;

/** Two queens that attack each other. An anti-diagonal runs from top right to bottom left. */
export interface Conflict {
  /** The rows of the two queens, the smaller first. */
  readonly rows: readonly [number, number];
  /** The kind of line that they share. */
  readonly line: "column" | "diagonal" | "anti-diagonal";
}

/** Refuses anything but n ≥ 1 columns, each on the n×n board. */
export function checkColumns(columns: Columns): void {
  const n = columns?.length;
  if (typeof columns !== "object" || !Number.isInteger(n) || n < 1) {
    throw new QueenstoneError("INVALID_BOARD", "a board must be a non-empty array of columns");
  }
  for (let row = 0; row < n; row++) {
    const column = columns[row]!;
    if (!Number.isInteger(column) || column < 0 || column >= n) {
      throw new QueenstoneError(
        "INVALID_BOARD",
        `row ${row} needs a column from 0 to ${n - 1}, not ${quote(column)}`,
      );
    }
  }
}

/**
 * Every pair of queens that share a line, ordered by the later row. The pairs come lazily, since
 * a bad board can have n²/2 of them; the time is linear in n plus the pairs taken.
 */
export function conflicts(columns: Columns): IterableIterator<Conflict> {
  checkColumns(columns);
  return findConflicts(columns);
}

/** Whether no two queens attack each other. Linear in n. */
export function isSolution(columns: Columns): boolean {
  return conflicts(columns).next().done === true;
}

function* findConflicts(columns: Columns): IterableIterator<Conflict> {
  const n = columns.length;
  // The queens of each line form a linked list: `latest` holds the heads, `previous` the links.
  const lists = (line: Conflict["line"], slope: number, offset: number) => ({
    line,
    slope,
    offset,
    latest: new Int32Array(2 * n).fill(NO_ROW),
    previous: new Int32Array(n),
  });
  const kinds = [lists("column", 0, 0), lists("diagonal", -1, n), lists("anti-diagonal", 1, 0)];

  for (let row = 0; row < n; row++) {
    for (const { line, slope, offset, latest, previous } of kinds) {
      const index = columns[row]! + slope * row + offset;
      for (let other = latest[index]!; other !== NO_ROW; other = previous[other]!) {
        yield { rows: [other, row], line };
      }
      previous[row] = latest[index]!;
      latest[index] = row;
    }
  }
}
