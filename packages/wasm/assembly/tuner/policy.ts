// engine/policy.ts in floats, forwards and backwards: a softmax over the moves that the search lists.

import { listMoves } from "../engine/moves";
import { distanceFrom, originOf } from "../engine/policy";
import { toMove } from "../engine/position";
import { POINTS } from "../engine/rules";
import {
  DISTANCES,
  LANES,
  NEARNESS,
  POLICY_ROWS,
  POLICY_WEIGHTS,
  situation,
} from "../engine/weights";
import {
  addScaled,
  addToGradient,
  blameRows,
  dot,
  floatAt,
  GRADIENT,
  TRACE_BYTES,
  traceFeatures,
} from "./floats";

const MOVES = memory.data(4 * POINTS, 16);
const TRACES = memory.data(TRACE_BYTES * POINTS, 16);
/** Each move's logit, and later its share of the softmax before scaling. */
const SHARES = memory.data(4 * POINTS, 16);
/** Keeps the exponentials finite, and far from the denormal numbers that are slow. */
const LOWEST_LOGIT: f32 = -30;

/** @inline */
function nearness(back: i32, point: i32): usize {
  return floatAt(NEARNESS + back * DISTANCES + distanceFrom(originOf(back), point));
}

/**
 * Adds to the gradients of the cross-entropy against the move that was best, and returns that loss.
 * It is -1 if there is nothing to learn, because that move is not listed or is the only one.
 */
export function learnMove(best: i32): f32 {
  const count = i32(listMoves(MOVES) - MOVES) >> 2;
  const weights = floatAt(POLICY_WEIGHTS + situation() * LANES);
  let bestIndex = -1;
  let top = f32.MIN_SAFE_INTEGER;
  for (let i = 0; i < count; i++) {
    const point = load<i32>(MOVES + 4 * i);
    const trace = TRACES + i * TRACE_BYTES;
    traceFeatures(POLICY_ROWS, point, toMove, trace);
    const near = load<f32>(nearness(0, point)) + load<f32>(nearness(1, point));
    const logit = dot(trace, weights, LANES) + near;
    store<f32>(SHARES + 4 * i, logit);
    top = max(top, logit);
    if (point === best) bestIndex = i;
  }
  if (bestIndex < 0 || count < 2) return -1;

  let total: f32 = 0;
  for (let share = SHARES; share < SHARES + 4 * count; share += 4) {
    store<f32>(share, Mathf.exp(max(load<f32>(share) - top, LOWEST_LOGIT)));
    total += load<f32>(share);
  }
  for (let i = 0; i < count; i++) {
    const point = load<i32>(MOVES + 4 * i);
    const trace = TRACES + i * TRACE_BYTES;
    const slope = load<f32>(SHARES + 4 * i) / total - f32(i === bestIndex);
    addToGradient(nearness(0, point), slope);
    addToGradient(nearness(1, point), slope);
    addScaled(weights + GRADIENT, trace, slope, LANES);
    blameRows(trace, weights, slope);
  }
  return -Mathf.log(load<f32>(SHARES + 4 * bestIndex) / total);
}
