// Scores are for the side to move. Past PROVEN they are proofs, and count the plies from the root.

const WIN = 30000;
export const PROVEN = 29000;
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
