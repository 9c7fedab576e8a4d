// What shapes the search tree. Matches decided these values; see docs/engine-design.md.

/** Depths count in fractions of a ply. */
export const PLY = 16;

/** What a move costs in depth. The block of a four is free. */
export const QUIET_COST = 16;
export const THREE_COST = 14;
export const FOUR_COST = 12;
export const DEFENCE_COST = 12;
/** More for a four that only puts off the answer to a three. */
export const DELAY_COST = 12;

/** A node is given up if its evaluation is this far outside the window, for each ply left. */
export const FUTILITY_MARGIN = 60;
export const FUTILITY_RELIEF = 30;
export const RAZOR_BASE = 200;
export const RAZOR_MARGIN = 120;

/** How many moves a quiet node tries, in sixteenths: a base, and more for each ply and its square. */
export const WIDTH_BASE = 48;
export const WIDTH_LINEAR = 20;
export const WIDTH_SQUARE = 2;
/** A move is left out if its merit is this far below the best one's: a base, and more for each ply. */
export const GAP_BASE = 600;
export const GAP_MARGIN = 120;

/** Reductions: for a move's lateness, for each unit of merit below the best, and by the node's kind. */
export const LATE_REDUCTION = 8;
export const GAP_REDUCTION = 6;
export const CUT_REDUCTION = 16;
export const PRINCIPAL_RELIEF = 16;
export const UNKNOWN_REDUCTION = 12;

/** The root tries as many moves as a node this much deeper, and reduces them this much less. */
export const ROOT_WIDENING = 80;
export const ROOT_RELIEF = 16;

/** From this depth on, a table move that alone holds the score by a margin for each ply is extended. */
export const SINGULAR_DEPTH = 96;
export const SINGULAR_MARGIN = 6;
export const SINGULAR_EXTENSION = 16;

/** Merit, in the policy's units. */
export const HISTORY_WEIGHT = 300;
export const KILLER_BONUS = 150;
export const COUNTER_BONUS = 150;

/** The most moves that one search for a win by fours may make. */
export const FOURS_BUDGET = 60;
