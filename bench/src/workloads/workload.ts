import type { Rule } from "@queenstone/core/gomoku";
import type { Implementation } from "@queenstone/jobs";

export const SCORERS = ["typescript", "wasm"] as const;
export type ScorerName = (typeof SCORERS)[number];

export const PLAYERS = ["wintable", "minimax"] as const;
export type PlayerName = (typeof PLAYERS)[number];

/** What to measure, in a form that can be sent to another process. */
export type Task =
  | {
      readonly kind: "count";
      readonly impl: Implementation;
      readonly n: number;
      readonly threads?: number;
    }
  | { readonly kind: "list"; readonly n: number; readonly unique: boolean }
  | { readonly kind: "join"; readonly n: number }
  | { readonly kind: "engine"; readonly rule: Rule; readonly nodes: number }
  | { readonly kind: "score"; readonly impl: ScorerName; readonly size: number }
  | {
      readonly kind: "game";
      readonly impl: ScorerName;
      readonly size: number;
      readonly player: PlayerName;
    };

/** A task that is ready to be timed. */
export interface Workload {
  /** What every `run` must return. It comes from published counts or a separate, full check. */
  readonly answer: number;
  /** How many operations one `run` performs; times are given for one. */
  readonly operations: number;
  run(): number | Promise<number>;
}

export class WrongAnswer extends Error {}

export function checkAnswer(actual: number, expected: number): void {
  if (actual !== expected) throw new WrongAnswer(`wrong answer: ${actual} instead of ${expected}`);
}
