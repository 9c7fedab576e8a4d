// The state of the queens view.

import { signal } from "@preact/signals";
import type { Square } from "@queenstone/core/queens";

export const ACTIVITIES = ["place", "watch", "browse", "race"] as const;
export const MAX_N = 20;

export interface Puzzle {
  readonly n: number;
  readonly activity: (typeof ACTIVITIES)[number];
  /** The queens that the visitor has placed. */
  readonly queens: readonly Square[];
  /** Which solutions are browsed, and the number of the one on show, from 1. */
  readonly unique: boolean;
  readonly solution: number;
}

export const NEW_PUZZLE: Puzzle = {
  n: 8,
  activity: "place",
  queens: [],
  unique: false,
  solution: 1,
};

export const puzzle = signal(NEW_PUZZLE);

export function changePuzzle(change: Partial<Puzzle>): void {
  puzzle.value = { ...puzzle.value, ...change };
}
