import type { Puzzle } from "@queenstone/core/queens";

const NONE = -1;

/** What a puzzle leaves to be done. Only its free lines matter, however large the board is. */
export interface Remainder {
  readonly n: number;
  /** The board, with the given queens. */
  readonly board: Int32Array;
  /** Those without a queen. There are as many of each. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** 1 for each that is taken or banned, at `row - column + n - 1` and at `row + column`. */
  readonly diagonals: Uint8Array;
  readonly antiDiagonals: Uint8Array;
}

/** There is none if the given queens already break the rules. */
export function remainderOf({
  n,
  given = [],
  bannedDiagonals = [],
  bannedAntiDiagonals = [],
}: Puzzle): Remainder | undefined {
  const board = new Int32Array(n).fill(NONE);
  const taken = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);
  for (const diagonal of bannedDiagonals) diagonals[diagonal] = 1;
  for (const diagonal of bannedAntiDiagonals) antiDiagonals[diagonal] = 1;

  let free = n;
  for (const { row, column } of given) {
    if (board[row] === column) continue;
    if (board[row] !== NONE || taken[column]) return undefined;
    if (diagonals[row - column + n - 1] || antiDiagonals[row + column]) return undefined;
    board[row] = column;
    taken[column] = diagonals[row - column + n - 1] = antiDiagonals[row + column] = 1;
    free--;
  }

  const [rows, columns] = [new Int32Array(free), new Int32Array(free)];
  for (let line = 0, row = 0, column = 0; line < n; line++) {
    if (board[line] === NONE) rows[row++] = line;
    if (!taken[line]) columns[column++] = line;
  }
  return { n, board, rows, columns, diagonals, antiDiagonals };
}
