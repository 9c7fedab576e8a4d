import { QueenstoneError, quote } from "../error.js";

/** Both count from 0. By name, row 0 is a chessboard's rank 1, so b4 is row 3 and column 1. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

const LETTERS = 26;
const LETTER_A = 97;

/** Whether queens on two different squares share a line. */
export function attacks(a: Square, b: Square): boolean {
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.column - b.column)];
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/** `b4`. After z the columns go on as in a spreadsheet: aa, ab and so on. */
export function formatSquare({ row, column }: Square): string {
  let letters = "";
  for (let left = column + 1; left > 0; left = Math.floor((left - 1) / LETTERS)) {
    letters = String.fromCharCode(LETTER_A + ((left - 1) % LETTERS)) + letters;
  }
  return `${letters}${row + 1}`;
}

/** Reads squares of the n×n board, such as `b4,d5`, in any letter case and with any separators. */
export function parseSquares(text: string, n: number): Square[] {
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
