// The board as bitboards. Every row, column and diagonal is 64 bits: two for each cell, with five
// cells of wall at either end.

import { pairOfSegment, raysOfSegment, shapeIn } from "./pairs";
import { area, MAX_SIZE, POINTS, size, WALL } from "./rules";
import { defencesOfRays, LONGEST_RAY, shapeOfRays, tierOfShape } from "./shapes";

export const DIRECTIONS = 4;
const LINES_A_DIRECTION = 2 * MAX_SIZE;
/** The bit at which a segment holds its own point; see pairs.ts. */
export const CENTRE = 2 * LONGEST_RAY;

const LINES_BYTES = 8 * DIRECTIONS * LINES_A_DIRECTION;
export const LINES: usize = memory.data(LINES_BYTES, 64);
const EMPTY_LINES = memory.data(LINES_BYTES, 64);
/** For each point and direction, 16 bits each: its line's offset, and the shift to its segment. */
const PLACES = memory.data(4 * DIRECTIONS * POINTS, 64);
const STEPS = memory.data(4 * DIRECTIONS, 4);

/** How far apart neighbouring points on a line are. @inline */
export function stepOf(direction: i32): i32 {
  return load<i32>(direction << 2, STEPS);
}

/** @inline */
function lineOf(point: i32, direction: i32): u32 {
  return load<u16>((point << 4) + (direction << 2), PLACES);
}

/** @inline */
export function shiftOf(point: i32, direction: i32): u32 {
  return load<u16>((point << 4) + (direction << 2), PLACES + 2);
}

/** @inline */
function lineThrough(point: i32, direction: i32): u64 {
  return load<u64>(lineOf(point, direction), LINES);
}

/** @inline */
export function segmentAround(point: i32, direction: i32): u32 {
  return u32(lineThrough(point, direction) >> shiftOf(point, direction));
}

/** @inline */
export function isEmpty(point: i32): bool {
  return ((segmentAround(point, 0) >> CENTRE) & 3) === 0;
}

/** Flips a point's bits on one line, and returns that line. @inline */
export function flipOnLine(point: i32, direction: i32, bits: i32): u64 {
  const line = lineThrough(point, direction) ^ (u64(bits) << (shiftOf(point, direction) + CENTRE));
  store<u64>(lineOf(point, direction), line, LINES);
  return line;
}

/** Puts a stone on the lines, or takes it off. @inline */
export function flipStone(point: i32, colour: i32): void {
  flipCell(point, 1 + colour);
}

/** @inline */
function flipCell(point: i32, bits: i32): void {
  flipOnLine(point, 0, bits);
  flipOnLine(point, 1, bits);
  flipOnLine(point, 2, bits);
  flipOnLine(point, 3, bits);
}

/** The tier that a stone would make, read from the lines alone. @inline */
export function tierOnLine(point: i32, direction: i32, colour: i32): i32 {
  return tierOfShape(shapeOfRays(raysOfSegment(segmentAround(point, direction), colour)));
}

/** A point's shape if the colour had a stone on `other` too, which is on the same line. @inline */
export function shapeWithStone(point: i32, direction: i32, other: i32, colour: i32): i32 {
  const stone = u64(1 + colour) << (shiftOf(other, direction) + CENTRE);
  const segment = u32((lineThrough(point, direction) | stone) >> shiftOf(point, direction));
  return shapeIn(pairOfSegment(segment), colour);
}

/** The cells on which an enemy stone would lower that tier; see `pointOfCell`. @inline */
export function defencesOnLine(point: i32, direction: i32, colour: i32): i32 {
  return defencesOfRays(raysOfSegment(segmentAround(point, direction), colour));
}

/** @inline */
export function pointOfCell(point: i32, direction: i32, cell: i32): i32 {
  return point + (cell - LONGEST_RAY) * stepOf(direction);
}

export function layOutLines(): void {
  store<i32>(STEPS, 1);
  store<i32>(STEPS, size, 4);
  store<i32>(STEPS, size + 1, 8);
  store<i32>(STEPS, size - 1, 12);
  memory.fill(LINES, 0xff, LINES_BYTES);
  for (let point = 0; point < area; point++) {
    const x = point % size;
    const y = point / size;
    place(point, 0, y, x);
    place(point, 1, x, y);
    place(point, 2, x - y + size, y);
    place(point, 3, x + y, y);
    flipCell(point, WALL);
  }
  memory.copy(EMPTY_LINES, LINES, LINES_BYTES);
}

function place(point: i32, direction: i32, line: i32, along: i32): void {
  const slot = PLACES + (point << 4) + (direction << 2);
  store<u16>(slot, 8 * (direction * LINES_A_DIRECTION + line));
  store<u16>(slot, 2 * along, 2);
}

/** `cells` has a byte for each point, coded as on a line. */
export function fillLines(cells: usize): void {
  memory.copy(LINES, EMPTY_LINES, LINES_BYTES);
  for (let point = 0; point < area; point++) {
    const cell = load<u8>(cells + point);
    if (cell !== 0) flipCell(point, cell);
  }
}
