// Looks up a point's *pair* of shapes on one line: black's shape there, and white's.
//
// A line holds two bits for each cell: 0 if it is empty, 1 + the colour for a stone, or WALL. A
// *segment* is eleven cells of a line: five before the point, the point, and five after it. Each
// side of the segment is looked up alone, which keeps the tables small enough for the CPU's cache.

import { BLACK, isCaro, reach, WALL, WHITE } from "./rules";
import { ENEMY_END, LONGEST_RAY, raysOf, SHAPE_BITS, shapeOfRays } from "./shapes";

/** A pair is shifted left by this much, so that it is also the byte offset of its embeddings. */
export const ROW_SHIFT = 6;
export const PAIRS = 1 << (2 * SHAPE_BITS);

const SIDE_BITS = 2 * LONGEST_RAY;
const SIDES = 1 << SIDE_BITS;
/** How many sides differ in what lies before their first edge. */
const DISTINCT_SIDES = 364;

/** For each side before a point and after it: black's ray and white's, a byte each. */
const RAYS_BEFORE = memory.data(2 * SIDES, 2);
const RAYS_AFTER = memory.data(2 * SIDES, 2);
/** For each side, its part of the offset into PAIR_OF_SIDES. */
const OFFSET_BEFORE = memory.data(4 * SIDES, 64);
const OFFSET_AFTER = memory.data(4 * SIDES, 64);
const PAIR_OF_SIDES = memory.data(2 * DISTINCT_SIDES * DISTINCT_SIDES, 64);
/** Each combination of black's ray and white's that a side can have. */
const DISTINCT_RAYS = memory.data(2 * DISTINCT_SIDES, 2);
let distinct = 0;

/** @inline */
function sideBefore(segment: u32): u32 {
  return segment & (SIDES - 1);
}

/** @inline */
function sideAfter(segment: u32): u32 {
  return (segment >> (SIDE_BITS + 2)) & (SIDES - 1);
}

/** @inline */
export function pairOfSegment(segment: u32): u32 {
  const before = load<u32>(sideBefore(segment) << 2, OFFSET_BEFORE);
  return load<u16>(before + load<u32>(sideAfter(segment) << 2, OFFSET_AFTER), PAIR_OF_SIDES);
}

/** @inline */
export function raysOfSegment(segment: u32, colour: i32): i32 {
  const before = load<u8>((sideBefore(segment) << 1) + colour, RAYS_BEFORE);
  return raysOf(colour, before, load<u8>((sideAfter(segment) << 1) + colour, RAYS_AFTER));
}

/** @inline */
export function pairOf(black: i32, white: i32): u32 {
  return ((white << SHAPE_BITS) | black) << ROW_SHIFT;
}

/** @inline */
export function shapeIn(pair: u32, colour: i32): i32 {
  return (pair >> (ROW_SHIFT + SHAPE_BITS * colour)) & ((1 << SHAPE_BITS) - 1);
}

/** Whether any line gives a point these two shapes, under the present rule. */
export function isPossiblePair(black: i32, white: i32): bool {
  for (let at = 0; at < 2 * distinct * distinct; at += 2) {
    if (u32(load<u16>(at, PAIR_OF_SIDES)) === pairOf(black, white)) return true;
  }
  return false;
}

export function tabulatePairs(): void {
  distinct = 0;
  for (let side = 0; side < SIDES; side++) {
    const rays = rayOf(side, BLACK) | (rayOf(side, WHITE) << 8);
    let index = 0;
    while (index < distinct && load<u16>(DISTINCT_RAYS + 2 * index) !== rays) index++;
    if (index === distinct) store<u16>(DISTINCT_RAYS + 2 * distinct++, rays);
    store<u16>(RAYS_AFTER + 2 * side, rays);
    store<u16>(RAYS_BEFORE + 2 * mirrored(side), rays);
    store<u32>(OFFSET_AFTER + 4 * side, 2 * index);
  }
  for (let side = 0; side < SIDES; side++) {
    store<u32>(OFFSET_BEFORE + 4 * mirrored(side), distinct * load<u32>(OFFSET_AFTER + 4 * side));
  }
  for (let before = 0; before < distinct; before++) {
    for (let after = 0; after < distinct; after++) {
      const pair = pairOf(shapeBetween(before, after, BLACK), shapeBetween(before, after, WHITE));
      store<u16>(PAIR_OF_SIDES + 2 * (before * distinct + after), pair);
    }
  }
}

/** @inline */
function shapeBetween(before: i32, after: i32, colour: i32): i32 {
  const rays = DISTINCT_RAYS + colour;
  return shapeOfRays(raysOf(colour, load<u8>(rays + 2 * before), load<u8>(rays + 2 * after)));
}

/** The ray in a side whose nearest cell comes first. */
function rayOf(side: i32, colour: i32): i32 {
  let ray = 0;
  for (let i = 0; i < reach; i++) {
    const cell = (side >> (2 * i)) & 3;
    if (cell === 1 + colour) ray |= 1 << i;
    else if (cell !== 0) return ray | (1 << i) | (isCaro() && cell !== WALL ? ENEMY_END : 0);
  }
  return ray | (1 << reach);
}

function mirrored(side: i32): i32 {
  let mirror = 0;
  for (let i = 0; i < LONGEST_RAY; i++) mirror = (mirror << 2) | ((side >> (2 * i)) & 3);
  return mirror;
}
