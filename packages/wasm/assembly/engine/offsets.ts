// What the offset between two points says: how far apart they are, and on which line.

import { DIRECTIONS } from "./lines";
import { moveInto, ply } from "./position";
import { area, MAX_SIZE, NOWHERE, POINTS, size } from "./rules";

/** Offsets are told apart up to this far, in each coordinate. */
const MAX_DISTANCE = 5;
export const DISTANCES = 48;
/** The direction between two points that could not be in one five. */
export const NO_DIRECTION = DIRECTIONS;

/**
 * Points are renumbered on a grid this wide, where a difference of two numbers is a unique offset.
 */
const GRID = 2 * MAX_SIZE;
const PLACE_OF_POINT = memory.data(2 * POINTS, 2);
/** Room for offsets both ways, and for those from `NOWHERE`, which is far from everything. */
const OFFSETS = 4 * MAX_SIZE * GRID;
const NO_OFFSET = OFFSETS - MAX_SIZE * GRID;
const DISTANCE_OF_OFFSET = memory.data(OFFSETS);
const DIRECTION_OF_OFFSET = memory.data(OFFSETS);

export function tabulateOffsets(): void {
  for (let point = 0; point < area; point++) {
    store<u16>(PLACE_OF_POINT + 2 * point, (point / size) * GRID + (point % size));
  }
  store<u16>(PLACE_OF_POINT + 2 * NOWHERE, NO_OFFSET);
  memory.fill(DISTANCE_OF_OFFSET, u8(distanceOf(size, size)), OFFSETS);
  memory.fill(DIRECTION_OF_OFFSET, u8(NO_DIRECTION), OFFSETS);
  for (let dy = 1 - size; dy < size; dy++) {
    for (let dx = 1 - size; dx < size; dx++) {
      store<u8>(DISTANCE_OF_OFFSET + NO_OFFSET + dy * GRID + dx, distanceOf(dx, dy));
      store<u8>(DIRECTION_OF_OFFSET + NO_OFFSET + dy * GRID + dx, directionOf(dx, dy));
    }
  }
}

/** Offsets that a symmetry maps onto each other share a number. */
function distanceOf(dx: i32, dy: i32): i32 {
  const across = min(abs(dx), MAX_DISTANCE);
  const down = min(abs(dy), MAX_DISTANCE);
  return min(across, down) * (MAX_DISTANCE + 1) + max(across, down);
}

/** Numbered as in lines.ts. */
function directionOf(dx: i32, dy: i32): i32 {
  if (max(abs(dx), abs(dy)) >= MAX_DISTANCE) return NO_DIRECTION;
  if (dy === 0) return 0;
  if (dx === 0) return 1;
  if (dx === dy) return 2;
  return dx === -dy ? 3 : NO_DIRECTION;
}

/** @inline */
function placeOf(point: i32): i32 {
  return load<u16>(point << 1, PLACE_OF_POINT);
}

/**
 * What `distanceFrom` and `directionFrom` need of the move that was made `back` plies before the
 * last. @inline
 */
export function originOf(back: i32): i32 {
  return NO_OFFSET - placeOf(moveInto(ply - back));
}

/** @inline */
export function distanceFrom(origin: i32, point: i32): i32 {
  return load<u8>(origin + placeOf(point), DISTANCE_OF_OFFSET);
}

/** @inline */
export function directionFrom(origin: i32, point: i32): i32 {
  return load<u8>(origin + placeOf(point), DIRECTION_OF_OFFSET);
}
