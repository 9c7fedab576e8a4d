// A small network judges quiet positions. An empty point's features are the positive part of the
// sum of its four pairs' rows. They are summed over the board for each colour, and one hidden layer
// turns the two sums into a score.
//
// The sums are kept for each ply, and follow the position's log only when a score is wanted.

import { isEmpty } from "./lines";
import {
  CHANGE,
  CHANGE_NEW_PAIR,
  evaluatedPly,
  key,
  logEndAt,
  MAX_PLY,
  markEvaluated,
  pairAt,
  ply,
  toMove,
} from "./position";
import { arrangeRows, positivePart, ROW_BYTES, ROWS_BYTES, sumOfLanes } from "./rows";
import { area } from "./rules";
import {
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUT_SHIFT,
  LANES,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  situation,
  UNIT_SHIFT,
  VALUE_ROWS,
  weightAt,
} from "./weights";

/** A score of this much means odds of e to 1. */
const SCORE_SCALE = 200;
const LARGEST_SCORE = 5000;

const ROWS = memory.data(ROWS_BYTES, 64);
const SUMS_BYTES = 2 * ROW_BYTES;
const SUMS = memory.data(SUMS_BYTES * (MAX_PLY + 2), 64);
/** The hidden weights of two neighbouring features side by side, as a dot product takes them. */
const PAIRED_WEIGHTS = memory.data(4 * LANES * HIDDEN, 64);

let noiseSeed: u64 = 0;
let noise: i32 = 0;

/** Adds up to `amount` either way to each score. One seed always misjudges a position alike. */
export function setNoise(seed: u32, amount: i32): void {
  noiseSeed = (u64(seed) * 0x9e3779b97f4a7c15) | 1;
  noise = amount;
}

export function arrangeEvaluation(): void {
  arrangeRows(VALUE_ROWS, ROWS);
  for (let feature = 0; feature < 2 * LANES; feature++) {
    for (let unit = 0; unit < HIDDEN; unit++) {
      const slot = ((feature >> 1) * HIDDEN + unit) * 2 + (feature & 1);
      const weight = load<i16>(weightAt(HIDDEN_WEIGHTS + feature * HIDDEN + unit));
      store<i16>(PAIRED_WEIGHTS + 2 * slot, weight);
    }
  }
}

export function evaluate(): i32 {
  if (evaluatedPly < 0) sumAfresh();
  for (let at = max(evaluatedPly, 0); at < ply; at++) followMove(at);
  markEvaluated();

  const context = situation();
  const products = i32x4.add(hiddenHalf(0, context), hiddenHalf(HIDDEN / 2, context));
  const odds = (sumOfLanes(products) >> UNIT_SHIFT) + load<i16>(weightAt(OUTPUT_BIASES + context));
  const error = (i32(i64(key * noiseSeed) >> 48) * noise) >> 15;
  return max(-LARGEST_SCORE, min(((odds * SCORE_SCALE) >> UNIT_SHIFT) + error, LARGEST_SCORE));
}

/** Must run at the root. */
function sumAfresh(): void {
  for (let lanes = 0; lanes < SUMS_BYTES; lanes += 16) {
    let sum = i16x8.splat(0);
    for (let point = 0; point < area; point++) {
      if (!isEmpty(point)) continue;
      const three = threeRows(pairAt(point, 1), pairAt(point, 2), pairAt(point, 3), lanes);
      sum = i16x8.add(sum, featuresOf(three, pairAt(point, 0), lanes));
    }
    v128.store(SUMS + lanes, sum);
  }
}

/** @inline */
function threeRows(b: u32, c: u32, d: u32, lanes: i32): v128 {
  const two = i16x8.add(v128.load(b + lanes, ROWS), v128.load(c + lanes, ROWS));
  return i16x8.add(two, v128.load(d + lanes, ROWS));
}

/** @inline */
function featuresOf(three: v128, pair: u32, lanes: i32): v128 {
  return positivePart(i16x8.add(three, v128.load(pair + lanes, ROWS)));
}

/** @inline */
function featuresBefore(change: usize, lanes: i32): v128 {
  const three = threeRows(load<u16>(change, 2), load<u16>(change, 4), load<u16>(change, 6), lanes);
  return featuresOf(three, load<u16>(change), lanes);
}

/** @inline */
function gain(old: u32, pair: u32, b: u32, c: u32, d: u32, lanes: i32): v128 {
  const three = threeRows(b, c, d, lanes);
  return i16x8.sub(featuresOf(three, pair, lanes), featuresOf(three, old, lanes));
}

/** Derives the next ply's sums from those at `from`. @inline */
function followMove(from: i32): void {
  const sums = SUMS + from * SUMS_BYTES;
  const taken = logEndAt(from);
  const end = logEndAt(from + 1);
  let blackLow = i16x8.sub(v128.load(sums), featuresBefore(taken, 0));
  let blackHigh = i16x8.sub(v128.load(sums, 16), featuresBefore(taken, 16));
  let whiteLow = i16x8.sub(v128.load(sums, 32), featuresBefore(taken, 32));
  let whiteHigh = i16x8.sub(v128.load(sums, 48), featuresBefore(taken, 48));
  for (let change = taken + CHANGE; change < end; change += CHANGE) {
    const old: u32 = load<u16>(change);
    const pair: u32 = load<u16>(change, CHANGE_NEW_PAIR);
    const b: u32 = load<u16>(change, 2);
    const c: u32 = load<u16>(change, 4);
    const d: u32 = load<u16>(change, 6);
    blackLow = i16x8.add(blackLow, gain(old, pair, b, c, d, 0));
    blackHigh = i16x8.add(blackHigh, gain(old, pair, b, c, d, 16));
    whiteLow = i16x8.add(whiteLow, gain(old, pair, b, c, d, 32));
    whiteHigh = i16x8.add(whiteHigh, gain(old, pair, b, c, d, 48));
  }
  v128.store(sums, blackLow, SUMS_BYTES);
  v128.store(sums, blackHigh, SUMS_BYTES + 16);
  v128.store(sums, whiteLow, SUMS_BYTES + 32);
  v128.store(sums, whiteHigh, SUMS_BYTES + 48);
}

/** Sixteen hidden units from `first` on, times their output weights. @inline */
function hiddenHalf(first: i32, context: i32): v128 {
  const sums = SUMS + ply * SUMS_BYTES;
  // With white to move, this swaps the colours' halves.
  const swap = toMove * ROW_BYTES;
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = 0; at < SUMS_BYTES; at += 4) {
    const inputs = v128.load32_splat(sums + (at ^ swap));
    const weights = at * HIDDEN + 4 * first;
    a = i32x4.add(a, i32x4.dot_i16x8_s(inputs, v128.load(weights, PAIRED_WEIGHTS)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(inputs, v128.load(weights, PAIRED_WEIGHTS + 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(inputs, v128.load(weights, PAIRED_WEIGHTS + 32)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(inputs, v128.load(weights, PAIRED_WEIGHTS + 48)));
  }
  return i32x4.add(eightUnits(a, b, first, context), eightUnits(c, d, first + 8, context));
}

/** @inline */
function eightUnits(low: v128, high: v128, first: i32, context: i32): v128 {
  const shift = UNIT_SHIFT + INPUT_SHIFT;
  const units = i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
  const biases = v128.load(weightAt(HIDDEN_BIASES + context * HIDDEN + first));
  const active = positivePart(i16x8.add_sat_s(units, biases));
  return i32x4.dot_i16x8_s(active, v128.load(weightAt(OUTPUT_WEIGHTS + first)));
}
