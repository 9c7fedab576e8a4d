import { checkSize } from "@queenstone/core/internal";
import type { Square } from "@queenstone/core/queens";
import { MAX_LIST_SIZE } from "./limits.js";

/** One thing that the search does to a square, and how the board stands after it. */
export interface BacktrackStep extends Square {
  /** `solve` places a solution's last queen, and `reject` finds the square attacked. */
  readonly action: "place" | "solve" | "reject" | "remove";
  /** The column of the queen in each row that has one. */
  readonly queens: readonly number[];
  /** The three arrays of flags, at `column`, `row - column + n - 1` and `row + column`. */
  readonly columns: readonly boolean[];
  readonly diagonals: readonly boolean[];
  readonly antiDiagonals: readonly boolean[];
}

/** The search of `backtrack` in slow motion, for watching. */
export function backtrackSteps(n: number): IterableIterator<BacktrackStep> {
  checkSize(n, MAX_LIST_SIZE, "stepping");
  const queens: number[] = [];
  const columns = new Array<boolean>(n).fill(false);
  const diagonals = new Array<boolean>(2 * n - 1).fill(false);
  const antiDiagonals = new Array<boolean>(2 * n - 1).fill(false);

  function mark(row: number, column: number, taken: boolean): void {
    columns[column] = diagonals[row - column + n - 1] = antiDiagonals[row + column] = taken;
    if (taken) queens.push(column);
    else queens.pop();
  }

  function step(action: BacktrackStep["action"], row: number, column: number): BacktrackStep {
    const flags = {
      columns: [...columns],
      diagonals: [...diagonals],
      antiDiagonals: [...antiDiagonals],
    };
    return { action, row, column, queens: [...queens], ...flags };
  }

  function* fillFrom(row: number): IterableIterator<BacktrackStep> {
    for (let column = 0; column < n; column++) {
      if (columns[column] || diagonals[row - column + n - 1] || antiDiagonals[row + column]) {
        yield step("reject", row, column);
        continue;
      }
      mark(row, column, true);
      yield step(row === n - 1 ? "solve" : "place", row, column);
      if (row < n - 1) yield* fillFrom(row + 1);
      mark(row, column, false);
      yield step("remove", row, column);
    }
  }

  return fillFrom(0);
}
