// From the cells around a point on one line to its *pair*: black's shape there, and white's.
//
// A line holds two bits for each cell. A *view* is the line shifted so that five cells before the
// point come first, then the point, then five cells after it. Each side of the view is looked up
// alone, which keeps the tables in the nearest cache.

import { BLACK, isCaro, reach, WHITE } from "./rules";
import { armsOf, ENEMY_END, LONGEST_ARM, SHAPE_BITS, shapeOfArms } from "./shapes";

/** A cell of a line is empty (0), a stone (1 + its colour), or off the board. */
export const EDGE = 3;

/** A pair is scaled to be the offset of its row in the networks' tables. */
export const ROW_SHIFT = 6;
export const PAIRS = 1 << (2 * SHAPE_BITS);

const SIDE_BITS = 2 * LONGEST_ARM;
const SIDES = 1 << SIDE_BITS;
/** How many sides differ in what lies before their first edge. */
const DISTINCT_SIDES = 364;

/** For each side before a point and after it: black's arm and white's, a byte each. */
const ARMS_BEFORE = memory.data(2 * SIDES, 2);
const ARMS_AFTER = memory.data(2 * SIDES, 2);
/** For each side, its share of the offset into PAIR_OF_SIDES. */
const OFFSET_BEFORE = memory.data(4 * SIDES, 64);
const OFFSET_AFTER = memory.data(4 * SIDES, 64);
const PAIR_OF_SIDES = memory.data(2 * DISTINCT_SIDES * DISTINCT_SIDES, 64);
/** The arms of the sides that differ in them. */
const DISTINCT_ARMS = memory.data(2 * DISTINCT_SIDES, 2);

/** @inline */
function sideBefore(view: u32): u32 {
  return view & (SIDES - 1);
}

/** @inline */
function sideAfter(view: u32): u32 {
  return (view >> (SIDE_BITS + 2)) & (SIDES - 1);
}

/** @inline */
export function pairOfView(view: u32): u32 {
  const before = load<u32>(sideBefore(view) << 2, OFFSET_BEFORE);
  return load<u16>(before + load<u32>(sideAfter(view) << 2, OFFSET_AFTER), PAIR_OF_SIDES);
}

/** @inline */
export function armsOfView(view: u32, colour: i32): i32 {
  const before = load<u8>((sideBefore(view) << 1) + colour, ARMS_BEFORE);
  return armsOf(colour, before, load<u8>((sideAfter(view) << 1) + colour, ARMS_AFTER));
}

/** @inline */
export function pairOf(black: i32, white: i32): u32 {
  return ((white << SHAPE_BITS) | black) << ROW_SHIFT;
}

/** @inline */
export function shapeIn(pair: u32, colour: i32): i32 {
  return (pair >> (ROW_SHIFT + SHAPE_BITS * colour)) & ((1 << SHAPE_BITS) - 1);
}

export function tabulatePairs(): void {
  let distinct = 0;
  for (let side = 0; side < SIDES; side++) {
    const arms = armOf(side, BLACK) | (armOf(side, WHITE) << 8);
    let index = 0;
    while (index < distinct && load<u16>(DISTINCT_ARMS + 2 * index) !== arms) index++;
    if (index === distinct) store<u16>(DISTINCT_ARMS + 2 * distinct++, arms);
    store<u16>(ARMS_AFTER + 2 * side, arms);
    store<u16>(ARMS_BEFORE + 2 * mirrored(side), arms);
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
  const arms = DISTINCT_ARMS + colour;
  return shapeOfArms(armsOf(colour, load<u8>(arms + 2 * before), load<u8>(arms + 2 * after)));
}

/** The arm in a side whose nearest cell comes first. */
function armOf(side: i32, colour: i32): i32 {
  let arm = 0;
  for (let i = 0; i < reach; i++) {
    const cell = (side >> (2 * i)) & 3;
    if (cell === 1 + colour) arm |= 1 << i;
    else if (cell !== 0) return arm | (1 << i) | (isCaro() && cell !== EDGE ? ENEMY_END : 0);
  }
  return arm | (1 << reach);
}

function mirrored(side: i32): i32 {
  let mirror = 0;
  for (let i = 0; i < LONGEST_ARM; i++) mirror = (mirror << 2) | ((side >> (2 * i)) & 3);
  return mirror;
}
