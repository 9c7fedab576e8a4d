import type { QueensCounter } from "@queenstone/core/queens";
import { rowByRowCounter } from "./row-by-row.js";

/** The same search as `backtrack`, with each array of flags held in the bits of one integer. */
export const bitboard: QueensCounter = /* @__PURE__ */ rowByRowCounter("bitboard", countFrom);

function countFrom(n: number, opening: readonly number[]): number {
  let free = (1 << n) - 1;
  let left = 0;
  let right = 0;
  for (const column of opening) {
    const queen = 1 << column;
    if ((queen & free & ~(left | right)) === 0) return 0;
    free ^= queen;
    left = (left | queen) << 1;
    right = (right | queen) >> 1;
  }
  return countBelow(free, left, right);
}

/**
 * Bit `c` of each mask is column `c` of the current row. `free` has the columns without a queen;
 * `left` and `right` have the squares on a queen's diagonals, which shift by one with each row.
 */
function countBelow(free: number, left: number, right: number): number {
  if (free === 0) return 1;
  let found = 0;
  let open = free & ~(left | right);
  while (open !== 0) {
    const queen = open & -open; // the lowest bit
    open ^= queen;
    found += countBelow(free ^ queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return found;
}
