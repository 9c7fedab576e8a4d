// The networks' weights, in the order in which the tuner fits them and the host writes them.
// Offsets count numbers: 16-bit ones in units of 1/256 for the search, and floats for the tuner.

import { PAIRS } from "./pairs";
import { has, toMove } from "./position";
import { SHAPE_BITS } from "./shapes";
import { ANY_FOUR, ANY_THREE, DOUBLE_THREE, FOUR_THREE, WINNING_FOUR } from "./threats";

export const UNIT_SHIFT = 8;
/** The features of a point, for one colour. */
export const LANES = 16;
export const HIDDEN = 32;
export const SITUATIONS = 16;
/** Offsets from a recent move are told apart up to this far, in each coordinate. */
export const FARTHEST = 5;
export const DISTANCES = 48;

/** The sums of features are scaled down by this many bits on their way into the hidden layer. */
export const INPUT_SHIFT = 2;

/** A row of `LANES` for each own shape and enemy shape; see `rowOf`. */
export const VALUE_ROWS = 0;
export const POLICY_ROWS = VALUE_ROWS + PAIRS * LANES;
/** `HIDDEN` for each feature: the mover's first, and then the enemy's. */
export const HIDDEN_WEIGHTS = POLICY_ROWS + PAIRS * LANES;
export const HIDDEN_BIASES = HIDDEN_WEIGHTS + 2 * LANES * HIDDEN;
export const OUTPUT_WEIGHTS = HIDDEN_BIASES + SITUATIONS * HIDDEN;
export const OUTPUT_BIASES = OUTPUT_WEIGHTS + HIDDEN;
export const POLICY_WEIGHTS = OUTPUT_BIASES + SITUATIONS;
/** `DISTANCES` from the enemy's last move, and as many from one's own; see `distanceOf`. */
export const NEARNESS = POLICY_WEIGHTS + SITUATIONS * LANES;
export const WEIGHT_COUNT = NEARNESS + 2 * DISTANCES;

export const WEIGHTS: usize = memory.data(2 * WEIGHT_COUNT, 64);

/** @inline */
export function weightAt(offset: i32): usize {
  return WEIGHTS + (offset << 1);
}

/** @inline */
export function rowOf(own: i32, enemy: i32): i32 {
  return ((own << SHAPE_BITS) | enemy) * LANES;
}

export function distanceOf(dx: i32, dy: i32): i32 {
  const across = min(abs(dx), FARTHEST);
  const down = min(abs(dy), FARTHEST);
  return min(across, down) * (FARTHEST + 1) + max(across, down);
}

/** Whether two points this far apart could be in one five. @inline */
export function isInLine(distance: i32): bool {
  return (
    distance < FARTHEST || (distance % (FARTHEST + 2) === 0 && distance < FARTHEST * (FARTHEST + 2))
  );
}

/** How hard the enemy presses, and which forcing moves the mover has. @inline */
export function situation(): i32 {
  const enemy = toMove ^ 1;
  const pressure =
    i32(has(enemy, ANY_THREE | ANY_FOUR)) +
    i32(has(enemy, FOUR_THREE | DOUBLE_THREE | WINNING_FOUR)) +
    i32(has(enemy, WINNING_FOUR));
  return (pressure << 2) | (i32(has(toMove, ANY_FOUR)) << 1) | i32(has(toMove, ANY_THREE));
}
