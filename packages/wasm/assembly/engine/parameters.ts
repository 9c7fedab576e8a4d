// The parameters that shape the search's tree. `pnpm tune spsa` tunes every constant in this file;
// see docs/training.md. Depths are in sixteenths of a ply.

/** What a move costs in depth. The block of a four is free. */
export const QUIET_COST = 22;
export const THREE_COST = 10;
export const FOUR_COST = 8;
export const DEFENCE_COST = 8;
/** More for a four that only puts off the answer to a three. */
export const DELAY_COST = 10;
/** More for a four that builds nothing else. */
export const PLAIN_FOUR_COST = 4;

/** This is added to every uncertainty, so a larger value makes the margins more alike. */
export const UNCERTAINTY_PRIOR = 2;
/** For 256 points that a table's score is beyond the window, its entry counts as this much deeper. */
export const TT_MARGIN_DEPTH = 52;
/** For 256 points that a node's estimate is below beta, it is searched this much less deeply. */
export const DEFICIT_REDUCTION = 13;
/** A score above beta is drawn towards it by this much, divided by the depth plus two plies. */
export const CUTOFF_DAMPING = 13;

/**
 * Reverse futility pruning: the margin for each ply left, and how much less if the score is rising.
 */
export const FUTILITY_MARGIN = 34;
export const FUTILITY_IMPROVING = 9;
/** How much more the margin is for a side that must answer a three. */
export const FUTILITY_THREATENED = 45;
/** Razoring: the margin's base, and its factor for the square of the plies left. */
export const RAZOR_BASE = 20;
export const RAZOR_MARGIN = 209;
/** ProbCut: how far above beta a shallower search must be, and how much shallower it is. */
export const PROBCUT_MARGIN = 121;
export const PROBCUT_REDUCTION = 64;

/** Move count pruning: the moves tried, in sixteenths, as a quadratic in the plies left. */
export const MOVE_COUNT_BASE = 28;
export const MOVE_COUNT_LINEAR = 22;
export const MOVE_COUNT_SQUARE = 3;
/**
 * A move is pruned if its priority is this far below the best one's: a base, and more for each ply.
 */
export const GAP_BASE = 691;
export const GAP_MARGIN = 123;
/** What the gap grows by, in sixteenths, for each point that the evaluation is below alpha. */
export const GAP_DEFICIT = 31;

/** Late move reductions: the factor for log(depth) × log(move number), and for the priority gap. */
export const LMR_SCALE = 6;
export const LMR_GAP = 8;
/** A cut node reduces this much more, and the other two kinds this much less. */
export const LMR_CUT_NODE = 8;
export const LMR_ALL_NODE = 7;
export const LMR_PV_NODE = 26;
/** How much less for a three or a four, and at a node whose move from the table has failed. */
export const LMR_THREAT = 7;
export const LMR_TT_MOVE = 11;
/** A reduced move is searched again this much deeper for 128 points that it beat alpha by. */
export const RE_SEARCH_DEPTH = 19;
/** Internal iterative reduction, for a node without a move from the transposition table. */
export const IIR_REDUCTION = 20;

/** The root tries as many moves as a node this much deeper, and reduces them this much less. */
export const ROOT_PRUNING_DEPTH = 69;
export const LMR_ROOT = 32;

/** Singular extensions: the least depth, the margin for each ply, and the depth that is added. */
export const SINGULAR_DEPTH = 218;
export const SINGULAR_MARGIN = 8;
export const SINGULAR_EXTENSION = 15;

/** What the move ordering heuristics add to a priority, in the units of the policy's logits. */
export const HISTORY_WEIGHT = 462;
export const KILLER_BONUS = 108;
export const COUNTER_BONUS = 327;
/** What a cutoff adds to a move's history, for each unit of depth. */
export const HISTORY_RATE = 7;

/** Correction history: how quickly it learns, and the weight of each move's entry and of the pair's. */
export const CORRECTION_RATE = 15;
export const CORRECTION_SINGLE = 6;
export const CORRECTION_PAIR = 10;
/** An evaluation moves towards its parent's by this many 64ths of their difference, up to the limit. */
export const PARENT_SHARE = 15;
export const PARENT_LIMIT = 210;

/** The most moves that one VCF search may make. */
export const VCF_NODES = 32;
