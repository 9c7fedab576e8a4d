// The position in the search, updated incrementally.
//
// Each empty point has four pairs of shapes (16 bits for each direction) and both colours' threats.
// A move changes one pair of each empty point within reach on its four lines, and records the old
// values in an undo log. The log serves to take the move back, and to update the accumulator
// lazily.

import { CENTRE, fillLines, flipOnLine, flipStone, segmentAround, shiftOf, stepOf } from "./lines";
import { pairOfSegment } from "./pairs";
import { area, NOWHERE, POINTS, reach } from "./rules";
import { flagsFor, threatsOfPairs } from "./threats";

/** @shared */
export const MAX_PLY = 160;

/** A byte for each point, as in core: the host writes the board here before `setUp`. */
export const CELLS: usize = memory.data(POINTS, 64);
export const PAIRS_OF_POINT: usize = memory.data(8 * POINTS, 64);
/** 16 bits for each point. A stone has none. */
export const THREATS: usize = memory.data(2 * POINTS, 64);

/**
 * The size of an entry in the undo log. It starts with the point's four old pairs, rotated to put
 * the changed one first. The fields below follow, 16 bits each.
 */
export const CHANGE: usize = 16;
export const CHANGE_NEW_PAIR: usize = 8;
const CHANGE_THREATS: usize = 10;
const CHANGE_POINT: usize = 12;
const CHANGE_ROTATION: usize = 14;
/** A move changes its own point first, and then up to ten points on each of four lines. */
const MAX_CHANGES = 41;
const UNDO_LOG = memory.data(16 * MAX_CHANGES * (MAX_PLY + 2), 64);

/** A stack frame for each ply. Two more lie before the root's, for the moves that led to it. */
const FRAME_SHIFT = 4;
const FRAME_LOG_END: usize = 0;
const FRAME_MOVE: usize = 4;
const FRAME_THREATS: usize = 8;
const FRAMES = memory.data((MAX_PLY + 4) << FRAME_SHIFT, 64) + (2 << FRAME_SHIFT);

export let ply: i32 = 0;
export let toMove: i32 = 0;
export let emptyPoints: i32 = 0;
export let zobristKey: u64 = 0;
/** Every threat that is somewhere on the board. */
export let threatsOnBoard: i32 = 0;
/** The accumulators are up to date as far as this ply. */
export let accumulatorPly: i32 = 0;
/** The low bit of each cell that is within reach in a segment. */
let withinReach: u32 = 0;

/** @inline */
function frameAt(at: i32): usize {
  return FRAMES + (at << FRAME_SHIFT);
}

/** The move that led to a ply, or `NOWHERE`. @inline */
export function moveInto(at: i32): i32 {
  return load<i32>(frameAt(at), FRAME_MOVE);
}

/** The end of the changes that led to a ply. @inline */
export function logEndAt(at: i32): usize {
  return load<usize>(frameAt(at), FRAME_LOG_END);
}

/** @inline */
export function pairAt(point: i32, direction: i32): u32 {
  return load<u16>((point << 3) + (direction << 1), PAIRS_OF_POINT);
}

/** @inline */
export function threatsAt(point: i32): i32 {
  return load<u16>(point << 1, THREATS);
}

/** Whether a colour has any of these threats on a point. @inline */
export function threatens(point: i32, colour: i32, flags: i32): bool {
  return (threatsAt(point) & flagsFor(flags, colour)) !== 0;
}

/** Whether a colour has any of these threats anywhere. @inline */
export function hasThreat(colour: i32, flags: i32): bool {
  return (threatsOnBoard & flagsFor(flags, colour)) !== 0;
}

/** @inline */
export function markAccumulatorUpdated(): void {
  accumulatorPly = ply;
}

/**
 * A stone's Zobrist key. Computing it with SplitMix64 is quicker than a cache miss in a table.
 * @inline
 */
export function zobristKeyOf(point: i32, colour: i32): u64 {
  let bits = u64(2 * point + colour + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/** Adds or removes a stone. Inverting every bit changes the side to move. @inline */
export function zobristKeyAfter(point: i32): u64 {
  return ~(zobristKey ^ zobristKeyOf(point, toMove));
}

/** Computes everything afresh from `CELLS`. */
export function setUp(colour: i32, lastMove: i32, moveBefore: i32): void {
  fillLines(CELLS);
  memory.fill(THREATS, 0, 2 * POINTS);
  withinReach = (0x155555 >> (2 * (10 - 2 * reach))) << (CENTRE - 2 * reach);
  ply = 0;
  accumulatorPly = -1;
  toMove = colour;
  zobristKey = -i64(colour);
  emptyPoints = 0;
  for (let point = 0; point < area; point++) {
    const cell: i32 = load<u8>(point, CELLS);
    if (cell === 0) setUpEmpty(point);
    else zobristKey ^= zobristKeyOf(point, cell - 1);
  }
  store<i32>(frameAt(-1), moveBefore, FRAME_MOVE);
  openFrame(lastMove, UNDO_LOG);
}

/** @inline */
function setUpEmpty(point: i32): void {
  const a = pairOfSegment(segmentAround(point, 0));
  const b = pairOfSegment(segmentAround(point, 1));
  const c = pairOfSegment(segmentAround(point, 2));
  const d = pairOfSegment(segmentAround(point, 3));
  store<u32>(point << 3, a | (b << 16), PAIRS_OF_POINT);
  store<u32>(point << 3, c | (d << 16), PAIRS_OF_POINT + 4);
  store<u16>(point << 1, threatsOfPairs(a, b, c, d), THREATS);
  emptyPoints++;
}

export function play(point: i32): void {
  const first = logEndAt(ply);
  logChange(first, point, load<u64>(point << 3, PAIRS_OF_POINT), 0, 0);
  store<u16>(point << 1, 0, THREATS);
  let change = first + CHANGE;
  change = playOnLine(point, 0, change);
  change = playOnLine(point, 1, change);
  change = playOnLine(point, 2, change);
  change = playOnLine(point, 3, change);
  assert(change <= first + usize(MAX_CHANGES) * CHANGE, "a move overran its part of the undo log");
  zobristKey = zobristKeyAfter(point);
  toMove ^= 1;
  emptyPoints--;
  ply++;
  openFrame(point, change);
}

/**
 * Updates one line's empty points. Logs them from `start` on, and returns the log's end. @inline
 */
function playOnLine(point: i32, direction: i32, start: usize): usize {
  const line = flipOnLine(point, direction, 1 + toMove);
  const shift = shiftOf(point, direction);
  const segment = u32(line >> shift);
  const step = stepOf(direction);
  const rotation = 16 * direction;
  let change = start;
  for (let empty = ~(segment | (segment >> 1)) & withinReach; empty !== 0; empty &= empty - 1) {
    const offset = i32(ctz(empty)) - CENTRE;
    const other = point + (offset >> 1) * step;
    const pair = pairOfSegment(u32(line >> (shift + offset)));
    const old = rotr<u64>(load<u64>(other << 3, PAIRS_OF_POINT), rotation);
    logChange(change, other, old, pair, rotation);
    store<u64>(other << 3, rotl<u64>((old & ~0xffff) | pair, rotation), PAIRS_OF_POINT);
    const threats = threatsOfPairs(pair, u32(old) >> 16, u32(old >> 32) & 0xffff, u32(old >> 48));
    store<u16>(other << 1, threats, THREATS);
    // If the pair is unchanged, the next entry overwrites this one, which saves a branch.
    change += usize(pair !== (u32(old) & 0xffff)) * CHANGE;
  }
  return change;
}

/** @inline */
function logChange(change: usize, point: i32, old: u64, pair: u32, rotation: i32): void {
  store<u64>(change, old);
  store<u16>(change, pair, CHANGE_NEW_PAIR);
  store<u16>(change, threatsAt(point), CHANGE_THREATS);
  store<u32>(change, point | (rotation << 16), CHANGE_POINT);
}

/** @inline */
function openFrame(move: i32, logEnd: usize): void {
  const frame = frameAt(ply);
  threatsOnBoard = unionOfThreats();
  store<usize>(frame, logEnd, FRAME_LOG_END);
  store<i32>(frame, move, FRAME_MOVE);
  store<i32>(frame, threatsOnBoard, FRAME_THREATS);
}

export function takeBack(): void {
  const end = logEndAt(ply);
  toMove ^= 1;
  flipStone(moveInto(ply), toMove);
  zobristKey = zobristKeyAfter(moveInto(ply));
  emptyPoints++;
  ply--;
  accumulatorPly = min(accumulatorPly, ply);
  threatsOnBoard = load<i32>(frameAt(ply), FRAME_THREATS);
  for (let change = logEndAt(ply); change < end; change += CHANGE) {
    const point: u32 = load<u16>(change, CHANGE_POINT);
    const pairs = rotl<u64>(load<u64>(change), load<u16>(change, CHANGE_ROTATION));
    store<u64>(point << 3, pairs, PAIRS_OF_POINT);
    store<u16>(point << 1, load<u16>(change, CHANGE_THREATS), THREATS);
  }
}

/** Gives the turn away. No position may be evaluated until `takeBackPass`. */
export function pass(): void {
  zobristKey = ~zobristKey;
  toMove ^= 1;
  ply++;
  openFrame(NOWHERE, logEndAt(ply - 1));
}

export function takeBackPass(): void {
  zobristKey = ~zobristKey;
  toMove ^= 1;
  ply--;
}

/**
 * Scanning the board with SIMD is quicker than keeping a count of each threat up to date. @inline
 */
function unionOfThreats(): i32 {
  const end = area << 1;
  let all = i16x8.splat(0);
  for (let at = 0; at < end; at += 128)
    all = v128.or(all, v128.or(threatsIn(at), threatsIn(at + 64)));
  const four = i64x2.extract_lane(all, 0) | i64x2.extract_lane(all, 1);
  const two = u32(four | (four >> 32));
  return (two | (two >> 16)) & 0xffff;
}

/** @inline */
function threatsIn(at: i32): v128 {
  const low = v128.or(v128.load(at, THREATS), v128.load(at, THREATS + 16));
  return v128.or(low, v128.or(v128.load(at, THREATS + 32), v128.load(at, THREATS + 48)));
}

/**
 * Writes the points that have any of `flags` to `list` as 32-bit words, and returns its end. It may
 * overwrite four words after that.
 */
export function listPoints(flags: i32, list: usize): usize {
  const wanted = i16x8.splat(i16(flags));
  let end = list;
  for (let first = 0; first < area; first += 64) {
    const low = lacking(first, wanted) | (lacking(first + 16, wanted) << 16);
    const high = lacking(first + 32, wanted) | (lacking(first + 48, wanted) << 16);
    let points = ~(u64(low) | (u64(high) << 32));
    let at = end;
    end += usize(popcnt(points)) << 2;
    // Writing four at a time, needed or not, makes the number of turns easier to predict.
    do {
      points = writeLowest(points, first, at);
      points = writeLowest(points, first, at + 4);
      points = writeLowest(points, first, at + 8);
      points = writeLowest(points, first, at + 12);
      at += 16;
    } while (at < end);
  }
  return end;
}

/** Writes the point of the lowest bit, and returns the other bits. @inline */
function writeLowest(points: u64, first: i32, to: usize): u64 {
  store<i32>(to, first + i32(ctz(points)));
  return points & (points - 1);
}

/** A bit for each of 16 points that has none of the wanted flags. @inline */
function lacking(first: i32, wanted: v128): u32 {
  const none = i16x8.splat(0);
  const low = i16x8.eq(v128.and(v128.load(first << 1, THREATS), wanted), none);
  const high = i16x8.eq(v128.and(v128.load(first << 1, THREATS + 16), wanted), none);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}
