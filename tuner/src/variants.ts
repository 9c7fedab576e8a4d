import type { Rule } from "@queenstone/core/gomoku";

export interface Variant {
  readonly size: number;
  readonly rule: Rule;
  /** Its part of the games. */
  readonly share: number;
}

/** One set of weights serves them all. Samples name a variant by its index, so add only at the end. */
export const VARIANTS: readonly Variant[] = [
  { size: 15, rule: "freestyle", share: 0.76 },
  { size: 20, rule: "freestyle", share: 0.05 },
  { size: 15, rule: "standard", share: 0.06 },
  { size: 15, rule: "renju", share: 0.09 },
  { size: 15, rule: "caro", share: 0.04 },
];
