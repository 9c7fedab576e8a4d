// The steps of the solver's `backtrackSteps`, in both directions. A step and the board tell what the
// step before was, so going back needs no history, however long the search has run.

import type { BacktrackStep } from "@queenstone/solver/queens";

type Step = Pick<BacktrackStep, "action" | "row" | "column">;

export const FLAG_NAMES = ["columns", "diagonals", "antiDiagonals"] as const;
export type FlagName = (typeof FLAG_NAMES)[number];

export class ReversibleSearch {
  readonly n: number;
  /** The column of each queen on the board. */
  readonly queens: number[] = [];
  readonly flags: Readonly<Record<FlagName, boolean[]>>;
  /** The last step. There is none at the start. */
  step: Step | undefined;
  steps = 0;
  solutions = 0;
  isFinished = false;

  constructor(n: number) {
    const cleared = (length: number): boolean[] => new Array<boolean>(length).fill(false);
    this.n = n;
    this.flags = {
      columns: cleared(n),
      diagonals: cleared(2 * n - 1),
      antiDiagonals: cleared(2 * n - 1),
    };
  }

  /** Which flag of each array a square has. */
  indexesOf(row: number, column: number): Record<FlagName, number> {
    return { columns: column, diagonals: row - column + this.n - 1, antiDiagonals: row + column };
  }

  /** Returns false at a solution and at the end, where people want to look. */
  forward(): boolean {
    const next = this.#nextStep();
    this.isFinished = !next;
    if (!next) return false;
    this.step = next;
    this.#apply(next, 1);
    return next.action !== "solve";
  }

  /** Returns false at a solution and at the start. */
  back(): boolean {
    if (this.isFinished) this.isFinished = false;
    else if (this.step) {
      this.#apply(this.step, -1);
      this.step = this.#stepBefore(this.step);
    }
    return this.step !== undefined && this.step.action !== "solve";
  }

  #nextStep(): Step | undefined {
    if (!this.step) return this.#firstStepOn(0, 0);
    const { action, row, column } = this.step;
    if (action === "place") return this.#firstStepOn(row + 1, 0);
    if (action === "solve") return { action: "remove", row, column };
    if (column < this.n - 1) return this.#firstStepOn(row, column + 1);
    return this.#stepOnQueen("remove", row - 1);
  }

  /** The board must be as it was before `step`. */
  #stepBefore({ action, row, column }: Step): Step | undefined {
    const last = this.n - 1;
    if (action === "remove")
      return row === last ? { action: "solve", row, column } : this.#lastStepOn(row + 1, last);
    return column > 0 ? this.#lastStepOn(row, column - 1) : this.#stepOnQueen("place", row - 1);
  }

  #firstStepOn(row: number, column: number): Step {
    const placing = row === this.n - 1 ? "solve" : "place";
    return { action: this.#isAttacked(row, column) ? "reject" : placing, row, column };
  }

  #lastStepOn(row: number, column: number): Step {
    return { action: this.#isAttacked(row, column) ? "reject" : "remove", row, column };
  }

  #stepOnQueen(action: Step["action"], row: number): Step | undefined {
    return row < 0 ? undefined : { action, row, column: this.queens[row]! };
  }

  #isAttacked(row: number, column: number): boolean {
    const indexes = this.indexesOf(row, column);
    return FLAG_NAMES.some((name) => this.flags[name][indexes[name]]);
  }

  /** Does a step, or undoes it. */
  #apply({ action, row, column }: Step, direction: 1 | -1): void {
    this.steps += direction;
    if (action === "solve") this.solutions += direction;
    if (action === "reject") return;
    const adds = (action !== "remove") === (direction === 1);
    const indexes = this.indexesOf(row, column);
    for (const name of FLAG_NAMES) this.flags[name][indexes[name]] = adds;
    if (adds) this.queens.push(column);
    else this.queens.pop();
  }
}
