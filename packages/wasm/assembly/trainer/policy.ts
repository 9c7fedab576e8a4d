// The policy of engine/policy.ts in floats, and its backpropagation.

import { listMoves } from "../engine/moves";
import {
  DISTANCE_BIASES,
  FEATURES,
  HIDDEN,
  POLICY_BIASES,
  POLICY_EMBEDDINGS,
  POLICY_INPUTS,
  POLICY_WEIGHTS,
  threatBucket,
} from "../engine/network";
import { DISTANCES, distanceFrom, originOf } from "../engine/offsets";
import { threatens, toMove } from "../engine/position";
import { POINTS } from "../engine/rules";
import { VERTEX_THREATS } from "../engine/threat-graph";
import { UNIT_GRADIENTS, UNITS } from "./evaluation";
import {
  ACTIVATION_BYTES,
  addScaled,
  addToGradient,
  backpropagateEmbeddings,
  backpropagateLayer,
  dot,
  embed,
  FEATURE_BYTES,
  floatAt,
  forwardLayer,
} from "./layers";
import { STATE, STATE_GRADIENTS, vertexAt } from "./message-passing";

const MOVES = memory.data(4 * POINTS, 16);
const ACTIVATIONS = memory.data(ACTIVATION_BYTES * POINTS, 16);
const QUERY = memory.data(4 * POLICY_INPUTS, 16);
const QUERY_GRADIENTS = memory.data(4 * POLICY_INPUTS, 16);
/** Each move's logit, and later its term in the softmax's sum. */
const SOFTMAX = memory.data(4 * POINTS, 16);
/** Keeps the exponentials finite, and far from the denormal numbers that are slow. */
const LOWEST_LOGIT: f32 = -30;

/**
 * Takes a softmax over the moves that the search would list, backpropagates its cross-entropy
 * against the best move, times `weight`, and returns that cross-entropy. It is -1 if there is nothing
 * to learn, because that move is not listed or is the only one. Call `forwardValue` first.
 */
export function backpropagatePolicy(best: i32, weight: f32): f32 {
  const count = i32(listMoves(MOVES) - MOVES) >> 2;
  let bestIndex = 0;
  while (bestIndex < count && load<i32>(MOVES + 4 * bestIndex) !== best) bestIndex++;
  if (bestIndex === count || count < 2) return -1;

  const weights = floatAt(toMove, POLICY_WEIGHTS);
  const biases = floatAt(toMove, POLICY_BIASES + threatBucket() * POLICY_INPUTS);
  forwardLayer(UNITS, QUERY, HIDDEN, POLICY_INPUTS, weights, biases);
  let top = f32.MIN_SAFE_INTEGER;
  for (let i = 0; i < count; i++) {
    const logit = forwardMove(load<i32>(MOVES + 4 * i), ACTIVATIONS + i * ACTIVATION_BYTES);
    store<f32>(SOFTMAX + 4 * i, logit);
    top = max(top, logit);
  }
  let total: f32 = 0;
  for (let term = SOFTMAX; term < SOFTMAX + 4 * count; term += 4) {
    store<f32>(term, Mathf.exp(max(load<f32>(term) - top, LOWEST_LOGIT)));
    total += load<f32>(term);
  }

  memory.fill(QUERY_GRADIENTS, 0, 4 * POLICY_INPUTS);
  for (let i = 0; i < count; i++) {
    const gradient = weight * (load<f32>(SOFTMAX + 4 * i) / total - f32(i === bestIndex));
    backpropagateMove(load<i32>(MOVES + 4 * i), ACTIVATIONS + i * ACTIVATION_BYTES, gradient);
  }
  backpropagateLayer(
    UNITS,
    UNIT_GRADIENTS,
    QUERY_GRADIENTS,
    HIDDEN,
    POLICY_INPUTS,
    weights,
    biases,
  );
  return -Mathf.log(load<f32>(SOFTMAX + 4 * bestIndex) / total);
}

/** @inline */
function distanceBias(back: i32, point: i32): usize {
  return floatAt(toMove, DISTANCE_BIASES + back * DISTANCES + distanceFrom(originOf(back), point));
}

/** @inline */
function forwardMove(point: i32, activation: usize): f32 {
  embed(POLICY_EMBEDDINGS, point, toMove, activation, 0);
  let logit = dot(activation, QUERY, FEATURES);
  for (let side = 0; side < 2; side++) {
    if (!threatens(point, toMove ^ side, VERTEX_THREATS)) continue;
    const part = (1 + side) * FEATURE_BYTES;
    logit += dot(vertexAt(point, toMove ^ side) + STATE, QUERY + part, FEATURES);
  }
  return logit + load<f32>(distanceBias(0, point)) + load<f32>(distanceBias(1, point));
}

/** @inline */
function backpropagateMove(point: i32, activation: usize, gradient: f32): void {
  addToGradient(distanceBias(0, point), gradient);
  addToGradient(distanceBias(1, point), gradient);
  addScaled(QUERY_GRADIENTS, activation, gradient, FEATURES);
  backpropagateEmbeddings(activation, QUERY, gradient);
  for (let side = 0; side < 2; side++) {
    if (!threatens(point, toMove ^ side, VERTEX_THREATS)) continue;
    const part = (1 + side) * FEATURE_BYTES;
    const vertex = vertexAt(point, toMove ^ side);
    addScaled(QUERY_GRADIENTS + part, vertex + STATE, gradient, FEATURES);
    addScaled(vertex + STATE_GRADIENTS, QUERY + part, gradient, FEATURES);
  }
}
