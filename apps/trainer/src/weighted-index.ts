import type { Random } from "@queenstone/core";

/** An index, drawn in proportion to its weight. */
export function weightedIndex(weights: readonly number[], random: Random): number {
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  for (let index = weights.length - 1; index > 0; index--) {
    left -= weights[index]!;
    if (left < 0) return index;
  }
  return 0;
}
