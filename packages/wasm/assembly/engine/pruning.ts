// The formulas for pruning and reductions, by which the search skips moves or looks at them less
// deeply. They cannot cause a false proof: a node prunes only once it has a move not known to lose.

import { QUANTIZATION_SHIFT } from "./network";
import {
  CUTOFF_DAMPING,
  DEFENCE_COST,
  DEFICIT_REDUCTION,
  DELAY_COST,
  FOUR_COST,
  FUTILITY_IMPROVING,
  FUTILITY_MARGIN,
  FUTILITY_THREATENED,
  GAP_BASE,
  GAP_DEFICIT,
  GAP_MARGIN,
  LMR_ALL_NODE,
  LMR_CUT_NODE,
  LMR_GAP,
  LMR_PV_NODE,
  LMR_SCALE,
  LMR_THREAT,
  LMR_TT_MOVE,
  MOVE_COUNT_BASE,
  MOVE_COUNT_LINEAR,
  MOVE_COUNT_SQUARE,
  PLAIN_FOUR_COST,
  QUIET_COST,
  RAZOR_BASE,
  RAZOR_MARGIN,
  RE_SEARCH_DEPTH,
  THREE_COST,
  TT_MARGIN_DEPTH,
} from "./parameters";
import { hasThreat, threatens, toMove } from "./position";
import { ANY_FOUR, ANY_THREE, USEFUL_FOUR, WINNING_FOUR } from "./threats";
import { scaledDistance, scaledMargin } from "./uncertainty";
import { PLY, PROVEN } from "./units";

const LEAST_DEFICIT = -200;
const LARGEST_DEFICIT = 300;
/** A score further than this from the window changes a depth no more than one that is this far. */
const LARGEST_MARGIN = 400;
/** A move that beats alpha by the usual amount is searched again at its plain depth. */
const USUAL_EXCESS = 50;
const LARGEST_EXCESS = 160;

/** The depth that a move uses up. Forcing moves cost less, so their lines go deeper. @inline */
export function depthCostOf(point: i32): i32 {
  const defending = hasThreat(toMove ^ 1, WINNING_FOUR);
  if (threatens(point, toMove, ANY_FOUR)) {
    const plain = threatens(point, toMove, USEFUL_FOUR) ? 0 : PLAIN_FOUR_COST;
    return FOUR_COST + plain + (defending ? DELAY_COST : 0);
  }
  if (defending) return DEFENCE_COST;
  return threatens(point, toMove, ANY_THREE) ? THREE_COST : QUIET_COST;
}

/** A deeper search seldom overturns a score that is far from beta, so it counts as deeper. @inline */
export function depthForMargin(score: i32, beta: i32, assessment: i32): i32 {
  if (abs(beta) >= PROVEN) return 0;
  const distance = scaledDistance(min(abs(score - beta), LARGEST_MARGIN), assessment);
  return (distance * TT_MARGIN_DEPTH) >> 8;
}

/** A node that will likely fail low is worth less depth. @inline */
export function deficitReduction(estimate: i32, beta: i32): i32 {
  if (abs(beta) >= PROVEN) return 0;
  return (max(0, min(beta - estimate, LARGEST_MARGIN)) * DEFICIT_REDUCTION) >> 8;
}

/** The best of several noisy scores is likely too high, and more so after a shallow search. @inline */
export function dampedCutoff(score: i32, beta: i32, depth: i32): i32 {
  if (score <= beta || score >= PROVEN || beta <= -PROVEN) return score;
  return max(beta, score - ((score - beta) * CUTOFF_DAMPING) / (depth + 2 * PLY));
}

/** How far above beta an evaluation must be to stand without a search. @inline */
export function futilityMargin(depth: i32, improving: bool, assessment: i32): i32 {
  const margin = max(0, (FUTILITY_MARGIN * depth) / PLY - (improving ? FUTILITY_IMPROVING : 0));
  const threatened = hasThreat(toMove ^ 1, WINNING_FOUR) ? FUTILITY_THREATENED : 0;
  return scaledMargin(margin + threatened, assessment);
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

/** What the kind of node and the kind of move add to a late move's reduction. @inline */
export function reductionByKind(point: i32, pvNode: bool, cutNode: bool, afterTtMove: bool): i32 {
  const byNode = pvNode ? -LMR_PV_NODE : cutNode ? LMR_CUT_NODE : -LMR_ALL_NODE;
  const attacks =
    !hasThreat(toMove ^ 1, WINNING_FOUR) && threatens(point, toMove, ANY_THREE | ANY_FOUR);
  return byNode - (attacks ? LMR_THREAT : 0) - (afterTtMove ? LMR_TT_MOVE : 0);
}

/** The depth that a reduced move gains or loses if it has scored `excess` above alpha. @inline */
export function reSearchDepth(excess: i32): i32 {
  return ((min(excess, LARGEST_EXCESS) - USUAL_EXCESS) * RE_SEARCH_DEPTH) >> 7;
}

/** In 256ths. The bits of a float, read as an integer, approximate its logarithm. @inline */
function log2(value: i32): i32 {
  return (reinterpret<i32>(f32(value)) >> 15) - (127 << 8);
}
