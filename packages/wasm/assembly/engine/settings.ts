// What shapes the search tree. Matches decided these values; see docs/engine-design.md.

/** Depths count in fractions of a ply. */
export const PLY = 16;

/** What a move costs in depth. The block of a four is free. */
export const QUIET_COST = 16;
export const THREE_COST = 15;
export const FOUR_COST = 10;
export const DEFENCE_COST = 12;
/** More for a four that only puts off the answer to a three. */
export const DELAY_COST = 5;

/** A node is given up if its evaluation is this far outside the window, for each ply left. */
export const FUTILITY_MARGIN = 49;
export const FUTILITY_RELIEF = 13;
export const RAZOR_BASE = 125;
export const RAZOR_MARGIN = 190;

/** How many moves a quiet node tries, in sixteenths: a base, and more for each ply and its square. */
export const WIDTH_BASE = 20;
export const WIDTH_LINEAR = 22;
export const WIDTH_SQUARE = 3;
/** A move is left out if its merit is this far below the best one's: a base, and more for each ply. */
export const GAP_BASE = 549;
export const GAP_MARGIN = 129;

/** Reductions: for a move's lateness, for each unit of merit below the best, and by the node's kind. */
export const LATE_REDUCTION = 12;
export const GAP_REDUCTION = 10;
export const CUT_REDUCTION = 17;
export const PRINCIPAL_RELIEF = 15;
export const UNKNOWN_REDUCTION = 17;

/** The root tries as many moves as a node this much deeper, and reduces them this much less. */
export const ROOT_WIDENING = 46;
export const ROOT_RELIEF = 13;

/** From this depth on, a table move that alone holds the score by a margin for each ply is extended. */
export const SINGULAR_DEPTH = 122;
export const SINGULAR_MARGIN = 8;
export const SINGULAR_EXTENSION = 14;

/** Merit, in the policy's units. */
export const HISTORY_WEIGHT = 456;
export const KILLER_BONUS = 72;
export const COUNTER_BONUS = 212;

/** The most moves that one search for a win by fours may make. */
export const FOURS_BUDGET = 71;
