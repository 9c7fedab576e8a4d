import { QueenstoneError, quote } from "../error.js";
import { checkSize } from "./size.js";
import type { Square } from "./square.js";

/** A solution of this size takes some hundred megabytes to find and to check. */
export const MAX_BOARD_SIZE = 10_000_000;

/** A board to be completed. Given queens that attack each other are no fault: there is just no solution. */
export interface Puzzle {
  readonly n: number;
  readonly given?: readonly Square[];
  /** Those that no queen may stand on, by `row - column + n - 1`. */
  readonly bannedDiagonals?: readonly number[];
  /** By `row + column`. */
  readonly bannedAntiDiagonals?: readonly number[];
}

export function checkPuzzle(puzzle: Puzzle): void {
  const { n, given = [], bannedDiagonals = [], bannedAntiDiagonals = [] } = puzzle ?? {};
  checkSize(n, MAX_BOARD_SIZE, "solving");
  const refuse = (cause: string): never => {
    throw new QueenstoneError("INVALID_PUZZLE", cause);
  };
  if (![given, bannedDiagonals, bannedAntiDiagonals].every(Array.isArray)) {
    refuse("a puzzle's queens and diagonals are lists");
  }
  const isBelow = (value: number, end: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < end;
  for (const square of given) {
    if (isBelow(square?.row, n) && isBelow(square.column, n)) continue;
    refuse(
      `the queen at row ${quote(square?.row)}, column ${quote(square?.column)} is off the board, whose lines run from 0 to ${n - 1}`,
    );
  }
  for (const diagonal of [...bannedDiagonals, ...bannedAntiDiagonals]) {
    if (!isBelow(diagonal, 2 * n - 1))
      refuse(`there is no diagonal ${quote(diagonal)}; they run from 0 to ${2 * n - 2}`);
  }
}
