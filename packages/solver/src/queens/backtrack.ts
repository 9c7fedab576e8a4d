import type { QueensCounter } from "@queenstone/core/queens";
import { rowByRowCounter } from "./row-by-row.js";

/** The textbook algorithm: one queen to a row, and three arrays of flags for the lines in use. */
export const backtrack: QueensCounter = /* @__PURE__ */ rowByRowCounter("backtrack", countFrom);

function countFrom(n: number, opening: readonly number[]): number {
  const columns = new Array<boolean>(n).fill(false);
  // Along a diagonal, row - column stays the same; along an anti-diagonal, row + column does.
  const diagonals = new Array<boolean>(2 * n - 1).fill(false);
  const antiDiagonals = new Array<boolean>(2 * n - 1).fill(false);

  function isSafe(row: number, column: number): boolean {
    return !columns[column] && !diagonals[row - column + n - 1] && !antiDiagonals[row + column];
  }

  function mark(row: number, column: number, taken: boolean): void {
    columns[column] = diagonals[row - column + n - 1] = antiDiagonals[row + column] = taken;
  }

  function countBelow(row: number): number {
    if (row === n) return 1;
    let found = 0;
    for (let column = 0; column < n; column++) {
      if (!isSafe(row, column)) continue;
      mark(row, column, true);
      found += countBelow(row + 1);
      mark(row, column, false);
    }
    return found;
  }

  for (const [row, column] of opening.entries()) {
    if (!isSafe(row, column)) return 0;
    mark(row, column, true);
  }
  return countBelow(opening.length);
}
