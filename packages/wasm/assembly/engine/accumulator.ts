// The *accumulator*: the sum of all empty points' features, for each colour. A move changes few
// points, so it is updated and not computed again, as in an efficiently updatable network (NNUE).
//
// Each ply has its own accumulator. Many nodes need no score, so it is updated lazily, from the
// undo log.

import { isEmpty } from "./lines";
import { EMBEDDINGS_BYTES, loadEmbeddings, ROW_BYTES, relu, VALUE_EMBEDDINGS } from "./network";
import {
  accumulatorPly,
  CHANGE,
  CHANGE_NEW_PAIR,
  logEndAt,
  MAX_PLY,
  markAccumulatorUpdated,
  pairAt,
  ply,
} from "./position";
import { area, BLACK, WHITE } from "./rules";

/** For each pair: black's row, and then white's. */
const EMBEDDINGS = memory.data(EMBEDDINGS_BYTES, 64);
const ACCUMULATOR_BYTES = 2 * ROW_BYTES;
export const ACCUMULATORS: usize = memory.data(ACCUMULATOR_BYTES * (MAX_PLY + 2), 64);

export function loadAccumulatorWeights(): void {
  loadEmbeddings(VALUE_EMBEDDINGS, BLACK, EMBEDDINGS);
  loadEmbeddings(VALUE_EMBEDDINGS, WHITE, EMBEDDINGS + ROW_BYTES);
}

/** The position's accumulator: black's features, and then white's. @inline */
export function currentAccumulator(): usize {
  if (accumulatorPly < 0) refreshAccumulator();
  for (let at = max(accumulatorPly, 0); at < ply; at++) updateAccumulator(at);
  markAccumulatorUpdated();
  if (!ASC_NO_ASSERT) checkAccumulator();
  return ACCUMULATORS + ply * ACCUMULATOR_BYTES;
}

/** Computes the root's accumulator from scratch. */
function refreshAccumulator(): void {
  for (let lanes = 0; lanes < ACCUMULATOR_BYTES; lanes += 16) {
    v128.store(ACCUMULATORS + lanes, sumOverBoard(lanes));
  }
}

function checkAccumulator(): void {
  for (let lanes = 0; lanes < ACCUMULATOR_BYTES; lanes += 16) {
    const kept = v128.load(ACCUMULATORS + ply * ACCUMULATOR_BYTES + lanes);
    assert(i16x8.all_true(i16x8.eq(kept, sumOverBoard(lanes))), "the accumulator is wrong");
  }
}

/** The eight features at the byte offset `lanes`, summed over the empty points. @inline */
function sumOverBoard(lanes: i32): v128 {
  let sum = i16x8.splat(0);
  for (let point = 0; point < area; point++) {
    if (!isEmpty(point)) continue;
    const three = threeRows(pairAt(point, 1), pairAt(point, 2), pairAt(point, 3), lanes);
    sum = i16x8.add(sum, featuresOf(three, pairAt(point, 0), lanes));
  }
  return sum;
}

/** @inline */
function threeRows(b: u32, c: u32, d: u32, lanes: i32): v128 {
  const two = i16x8.add(v128.load(b + lanes, EMBEDDINGS), v128.load(c + lanes, EMBEDDINGS));
  return i16x8.add(two, v128.load(d + lanes, EMBEDDINGS));
}

/** @inline */
function featuresOf(three: v128, pair: u32, lanes: i32): v128 {
  return relu(i16x8.add(three, v128.load(pair + lanes, EMBEDDINGS)));
}

/** @inline */
function featuresBefore(change: usize, lanes: i32): v128 {
  const three = threeRows(load<u16>(change, 2), load<u16>(change, 4), load<u16>(change, 6), lanes);
  return featuresOf(three, load<u16>(change), lanes);
}

/** @inline */
function featureDelta(old: u32, pair: u32, b: u32, c: u32, d: u32, lanes: i32): v128 {
  const three = threeRows(b, c, d, lanes);
  return i16x8.sub(featuresOf(three, pair, lanes), featuresOf(three, old, lanes));
}

/** Derives the next ply's accumulator from the one at ply `from`. @inline */
function updateAccumulator(from: i32): void {
  const accumulator = ACCUMULATORS + from * ACCUMULATOR_BYTES;
  const taken = logEndAt(from);
  const end = logEndAt(from + 1);
  let blackLow = i16x8.sub(v128.load(accumulator), featuresBefore(taken, 0));
  let blackHigh = i16x8.sub(v128.load(accumulator, 16), featuresBefore(taken, 16));
  let whiteLow = i16x8.sub(v128.load(accumulator, 32), featuresBefore(taken, 32));
  let whiteHigh = i16x8.sub(v128.load(accumulator, 48), featuresBefore(taken, 48));
  for (let change = taken + CHANGE; change < end; change += CHANGE) {
    const old: u32 = load<u16>(change);
    const pair: u32 = load<u16>(change, CHANGE_NEW_PAIR);
    const b: u32 = load<u16>(change, 2);
    const c: u32 = load<u16>(change, 4);
    const d: u32 = load<u16>(change, 6);
    blackLow = i16x8.add(blackLow, featureDelta(old, pair, b, c, d, 0));
    blackHigh = i16x8.add(blackHigh, featureDelta(old, pair, b, c, d, 16));
    whiteLow = i16x8.add(whiteLow, featureDelta(old, pair, b, c, d, 32));
    whiteHigh = i16x8.add(whiteHigh, featureDelta(old, pair, b, c, d, 48));
  }
  v128.store(accumulator, blackLow, ACCUMULATOR_BYTES);
  v128.store(accumulator, blackHigh, ACCUMULATOR_BYTES + 16);
  v128.store(accumulator, whiteLow, ACCUMULATOR_BYTES + 32);
  v128.store(accumulator, whiteHigh, ACCUMULATOR_BYTES + 48);
}
