// The boards and rules that training covers.

import type { Random } from "@queenstone/core";
import { CELL, PASS, type Point, type Rule } from "@queenstone/core/gomoku";
import type { Position } from "@queenstone/wasm/engine";
import { weightedIndex } from "./weighted-index.js";

export interface Variant {
  readonly size: number;
  readonly rule: Rule;
  /** Its share of the games. */
  readonly share: number;
}

/** Samples name a variant by its index, so add only at the end. */
export const VARIANTS: readonly Variant[] = [
  { size: 15, rule: "freestyle", share: 0.46 },
  { size: 20, rule: "freestyle", share: 0.04 },
  { size: 15, rule: "standard", share: 0.06 },
  { size: 15, rule: "renju", share: 0.38 },
  { size: 15, rule: "caro", share: 0.06 },
];

/** The position after moves that alternate from black, without a pass. */
export function positionIn({ size, rule }: Variant, moves: ArrayLike<Point>): Position {
  const cells = new Uint8Array(size * size);
  const { length } = moves;
  for (let i = 0; i < length; i++) cells[moves[i]!] = i % 2 === 0 ? CELL.black : CELL.white;
  const recent = [moves[length - 2] ?? PASS, moves[length - 1] ?? PASS];
  return { size, rule, cells, toMove: length % 2 === 0 ? "black" : "white", recent };
}

/** Games that last longer are draws with little to teach. */
export const MAX_MOVES = 110;

export const TRAINED_RULES: readonly Rule[] = [...new Set(VARIANTS.map(({ rule }) => rule))];

/** The index of a game's variant, among all or among those of one rule. */
export function drawVariant(random: Random, only?: Rule): number {
  return weightedIndex(
    VARIANTS.map(({ rule, share }) => (only === undefined || rule === only ? share : 0)),
    random,
  );
}
