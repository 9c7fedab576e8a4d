// The parameters that shape the search's tree. `pnpm tune spsa` tunes every constant in this file;
// see docs/training.md. Depths are in sixteenths of a ply.

/** What a move costs in depth. The block of a four is free. */
export const QUIET_COST = 17;
export const THREE_COST = 14;
export const FOUR_COST = 10;
export const DEFENCE_COST = 9;
/** More for a four that only puts off the answer to a three. */
export const DELAY_COST = 5;

/**
 * Reverse futility pruning: the margin for each ply left, and how much less if the score is rising.
 */
export const FUTILITY_MARGIN = 41;
export const FUTILITY_IMPROVING = 13;
/** How much more the margin is for a side that must answer a three. */
export const FUTILITY_THREATENED = 70;
/** Razoring: the margin's base, and its factor for the square of the plies left. */
export const RAZOR_BASE = 110;
export const RAZOR_MARGIN = 190;
/** ProbCut: how far above beta a shallower search must be, and how much shallower it is. */
export const PROBCUT_MARGIN = 145;
export const PROBCUT_REDUCTION = 56;

/** Move count pruning: the moves tried, in sixteenths, as a quadratic in the plies left. */
export const MOVE_COUNT_BASE = 26;
export const MOVE_COUNT_LINEAR = 20;
export const MOVE_COUNT_SQUARE = 2;
/**
 * A move is pruned if its priority is this far below the best one's: a base, and more for each ply.
 */
export const GAP_BASE = 610;
export const GAP_MARGIN = 145;
/** What the gap grows by, in sixteenths, for each point that the evaluation is below alpha. */
export const GAP_DEFICIT = 32;

/** Late move reductions: the factor for log(depth) × log(move number), and for the priority gap. */
export const LMR_SCALE = 6;
export const LMR_GAP = 8;
/** A cut node reduces this much more, and a PV node this much less. */
export const LMR_CUT_NODE = 15;
export const LMR_PV_NODE = 28;
/** Internal iterative reduction, for a node without a move from the transposition table. */
export const IIR_REDUCTION = 22;

/** The root tries as many moves as a node this much deeper, and reduces them this much less. */
export const ROOT_PRUNING_DEPTH = 50;
export const LMR_ROOT = 24;

/** Singular extensions: the least depth, the margin for each ply, and the depth that is added. */
export const SINGULAR_DEPTH = 200;
export const SINGULAR_MARGIN = 8;
export const SINGULAR_EXTENSION = 14;

/** What the move ordering heuristics add to a priority, in the units of the policy's logits. */
export const HISTORY_WEIGHT = 480;
export const KILLER_BONUS = 100;
export const COUNTER_BONUS = 270;
/** What a cutoff adds to a move's history, for each unit of depth. */
export const HISTORY_RATE = 4;

/** Correction history: how quickly it learns, and the weight of each move's entry and of the pair's. */
export const CORRECTION_RATE = 10;
export const CORRECTION_SINGLE = 5;
export const CORRECTION_PAIR = 13;
/** An evaluation moves towards its parent's by this many 64ths of their difference, up to the limit. */
export const PARENT_SHARE = 18;
export const PARENT_LIMIT = 250;

/** The most moves that one VCF search may make. */
export const VCF_NODES = 45;
