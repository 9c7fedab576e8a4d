// The search's units of score and depth.

/** Scores are for the side to move. A win scores this, less its plies from the root. @shared */
const WIN = 30000;
/** A score at least this far from 0 is a proven win or loss. @shared */
export const PROVEN = 29000;
/** Beyond every score. @shared */
export const INFINITE = 31000;
export const DRAW = 0;

/** @inline */
export function winIn(plies: i32): i32 {
  return WIN - plies;
}

/** @inline */
export function lossIn(plies: i32): i32 {
  return plies - WIN;
}

/** Depths count in fractions of a ply. */
export const PLY = 16;
