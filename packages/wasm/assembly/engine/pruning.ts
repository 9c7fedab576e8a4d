// The formulas for pruning and reductions, by which the search skips moves or looks at them less
// deeply. They cannot cause a false proof: a node prunes only once it has a move not known to lose.

import { QUANTIZATION_SHIFT } from "./network";
import {
  DEFENCE_COST,
  DELAY_COST,
  FOUR_COST,
  FUTILITY_IMPROVING,
  FUTILITY_MARGIN,
  FUTILITY_THREATENED,
  GAP_BASE,
  GAP_DEFICIT,
  GAP_MARGIN,
  LMR_GAP,
  LMR_SCALE,
  MOVE_COUNT_BASE,
  MOVE_COUNT_LINEAR,
  MOVE_COUNT_SQUARE,
  QUIET_COST,
  RAZOR_BASE,
  RAZOR_MARGIN,
  THREE_COST,
} from "./parameters";
import { hasThreat, threatens, toMove } from "./position";
import { ANY_FOUR, ANY_THREE, WINNING_FOUR } from "./threats";
import { PLY } from "./units";

const LEAST_DEFICIT = -200;
const LARGEST_DEFICIT = 300;

/** The depth that a move uses up. Forcing moves cost less, so their lines go deeper. @inline */
export function depthCostOf(point: i32): i32 {
  const defending = hasThreat(toMove ^ 1, WINNING_FOUR);
  if (threatens(point, toMove, ANY_FOUR)) return defending ? FOUR_COST + DELAY_COST : FOUR_COST;
  if (defending) return DEFENCE_COST;
  return threatens(point, toMove, ANY_THREE) ? THREE_COST : QUIET_COST;
}

/** How far above beta an evaluation must be to stand without a search. @inline */
export function futilityMargin(depth: i32, improving: bool): i32 {
  const margin = max(0, (FUTILITY_MARGIN * depth) / PLY - (improving ? FUTILITY_IMPROVING : 0));
  return margin + (hasThreat(toMove ^ 1, WINNING_FOUR) ? FUTILITY_THREATENED : 0);
}

/** How far below alpha an evaluation must be for only a VCF to be tried. @inline */
export function razorMargin(depth: i32): i32 {
  return RAZOR_BASE + (RAZOR_MARGIN * depth * depth) / (PLY * PLY);
}

/** A node whose evaluation is `deficit` below alpha will likely fail, so it tries fewer moves. @inline */
export function gapForDeficit(deficit: i32): i32 {
  return (GAP_DEFICIT * max(LEAST_DEFICIT, min(deficit, LARGEST_DEFICIT))) >> 4;
}

/**
 * Whether this move and all after it are pruned: by their number (move count pruning), or by `gap`,
 * which is how far this move's priority is below the best one's. @inline
 */
export function isPruned(depth: i32, tried: i32, gap: i32): bool {
  const width =
    MOVE_COUNT_BASE + (depth * (MOVE_COUNT_LINEAR + (MOVE_COUNT_SQUARE * depth) / PLY)) / PLY;
  return 16 * tried >= width || gap > GAP_BASE + (GAP_MARGIN * depth) / PLY;
}

/** @inline */
export function lateMoveReduction(depth: i32, tried: i32, gap: i32): i32 {
  const lateness = log2(depth + PLY) - log2(PLY);
  return ((LMR_SCALE * lateness * log2(tried + 1)) >> 17) + ((LMR_GAP * gap) >> QUANTIZATION_SHIFT);
}

/** In 256ths. The bits of a float, read as an integer, approximate its logarithm. @inline */
function log2(value: i32): i32 {
  return (reinterpret<i32>(f32(value)) >> 15) - (127 << 8);
}
