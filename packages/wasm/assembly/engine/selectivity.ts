// Where the search looks less deep, or not at all. None of this can turn into a false proof: a node
// leaves moves out only when it has one in hand that is not known to lose.

import { has, threatens, toMove } from "./position";
import {
  DEFENCE_COST,
  DELAY_COST,
  FOUR_COST,
  FUTILITY_MARGIN,
  FUTILITY_RELIEF,
  GAP_BASE,
  GAP_MARGIN,
  GAP_REDUCTION,
  LATE_REDUCTION,
  PLY,
  QUIET_COST,
  RAZOR_BASE,
  RAZOR_MARGIN,
  THREE_COST,
  WIDTH_BASE,
  WIDTH_LINEAR,
  WIDTH_SQUARE,
} from "./settings";
import { ANY_FOUR, ANY_THREE, WINNING_FOUR } from "./threats";
import { UNIT_SHIFT } from "./weights";

/** @inline */
export function costOf(point: i32): i32 {
  const defending = has(toMove ^ 1, WINNING_FOUR);
  if (threatens(point, toMove, ANY_FOUR)) return defending ? FOUR_COST + DELAY_COST : FOUR_COST;
  if (defending) return DEFENCE_COST;
  return threatens(point, toMove, ANY_THREE) ? THREE_COST : QUIET_COST;
}

/** How far above beta an evaluation must be to stand without a search. @inline */
export function futilityMargin(depth: i32, improving: bool): i32 {
  return max(0, (FUTILITY_MARGIN * depth) / PLY - (improving ? FUTILITY_RELIEF : 0));
}

/** How far below alpha an evaluation must be for only wins by fours to be tried. @inline */
export function razorMargin(depth: i32): i32 {
  return RAZOR_BASE + (RAZOR_MARGIN * depth * depth) / (PLY * PLY);
}

/** Whether this move and all after it are left out. `gap` is its merit below the best one's. @inline */
export function isTooLate(depth: i32, tried: i32, gap: i32, improving: bool): bool {
  const width = WIDTH_BASE + (depth * (WIDTH_LINEAR + (WIDTH_SQUARE * depth) / PLY)) / PLY;
  return tried * (improving ? 16 : 24) >= width || gap > GAP_BASE + (GAP_MARGIN * depth) / PLY;
}

/** @inline */
export function reductionOf(depth: i32, tried: i32, gap: i32): i32 {
  const lateness = log2(depth + PLY) - log2(PLY);
  return (
    ((LATE_REDUCTION * lateness * log2(tried + 1)) >> 17) + ((GAP_REDUCTION * gap) >> UNIT_SHIFT)
  );
}

/** In 256ths. A float's bits are its logarithm, near enough. @inline */
function log2(value: i32): i32 {
  return (reinterpret<i32>(f32(value)) >> 15) - (127 << 8);
}
