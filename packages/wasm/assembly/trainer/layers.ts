// The weights as floats, their gradients, and the operations that the network is made of.

import { FEATURES, networkOf, rowOf, WEIGHT_COUNT } from "../engine/network";
import { shapeIn } from "../engine/pairs";
import { pairAt } from "../engine/position";

/** Room for both of renju's networks. */
const WEIGHT_BYTES = 2 * 4 * WEIGHT_COUNT;
/** The gradients follow the weights, so one offset leads from a weight to its gradient. */
export const FLOAT_WEIGHTS: usize = memory.data(2 * WEIGHT_BYTES, 64);
export const GRADIENT: usize = WEIGHT_BYTES;
export const FEATURE_BYTES = 4 * FEATURES;

/** @inline */
export function floatAt(colour: i32, offset: i32): usize {
  return FLOAT_WEIGHTS + ((networkOf(colour) * WEIGHT_COUNT + offset) << 2);
}

/** @inline */
export function addLanes(to: usize, amounts: v128): void {
  v128.store(to, f32x4.add(v128.load(to), amounts));
}

/** @inline */
export function addToGradient(weight: usize, amount: f32): void {
  store<f32>(weight, load<f32>(weight, GRADIENT) + amount, GRADIENT);
}

/** @inline */
export function addScaled(to: usize, from: usize, factor: f32, count: i32): void {
  const factors = f32x4.splat(factor);
  for (let at = 0; at < count << 2; at += 16) {
    addLanes(to + at, f32x4.mul(v128.load(from + at), factors));
  }
}

/** @inline */
export function dot(a: usize, b: usize, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < count << 2; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
  sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** @inline */
export function applyRelu(values: usize, count: i32): void {
  for (let at = values; at < values + (count << 2); at += 16) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
}

/** The gradients before a ReLU, from its results and the gradients after it. @inline */
export function throughRelu(results: v128, gradients: v128): v128 {
  return v128.and(gradients, f32x4.gt(results, f32x4.splat(0)));
}

/** Turns the gradients after a ReLU into those before it. @inline */
export function backpropagateRelu(results: usize, gradients: usize, count: i32): void {
  for (let at = 0; at < count << 2; at += 16) {
    v128.store(gradients + at, throughRelu(v128.load(results + at), v128.load(gradients + at)));
  }
}

/** A fully connected layer, whose weights have a row for each input. @inline */
export function forwardLayer(
  from: usize,
  to: usize,
  inputs: i32,
  outputs: i32,
  weights: usize,
  biases: usize,
): void {
  memory.copy(to, biases, 4 * outputs);
  for (let at = 0; at < 4 * inputs; at += 4) {
    const input = load<f32>(from + at);
    if (input > 0) addScaled(to, weights + at * outputs, input, outputs);
  }
}

/** Adds to the gradients of that layer's weights, and of its inputs, which come from ReLUs. @inline */
export function backpropagateLayer(
  from: usize,
  inputGradients: usize,
  outputGradients: usize,
  inputs: i32,
  outputs: i32,
  weights: usize,
  biases: usize,
): void {
  addScaled(biases + GRADIENT, outputGradients, 1, outputs);
  for (let at = 0; at < 4 * inputs; at += 4) {
    const input = load<f32>(from + at);
    if (input <= 0) continue;
    const row = weights + at * outputs;
    addScaled(row + GRADIENT, outputGradients, input, outputs);
    const gradient = load<f32>(inputGradients + at) + dot(row, outputGradients, outputs);
    store<f32>(inputGradients + at, gradient);
  }
}

/** @inline */
function rowAt(table: i32, point: i32, direction: i32, colour: i32): usize {
  const pair = pairAt(point, direction);
  return floatAt(colour, table + rowOf(shapeIn(pair, colour), shapeIn(pair, colour ^ 1)));
}

/** A point's features, followed by the addresses of the four rows that they came from. */
export const ACTIVATION_BYTES = FEATURE_BYTES + 16;

/** Sums a point's four rows. A sum below `floor` is raised to it, so 0 makes that a ReLU. @inline */
export function embed(table: i32, point: i32, colour: i32, activation: usize, floor: f32): void {
  const a = rowAt(table, point, 0, colour);
  const b = rowAt(table, point, 1, colour);
  const c = rowAt(table, point, 2, colour);
  const d = rowAt(table, point, 3, colour);
  for (let at = 0; at < FEATURE_BYTES; at += 16) {
    const first = f32x4.add(v128.load(a + at), v128.load(b + at));
    const sum = f32x4.add(first, f32x4.add(v128.load(c + at), v128.load(d + at)));
    v128.store(activation + at, f32x4.pmax(sum, f32x4.splat(floor)));
  }
  store<usize>(activation, a, FEATURE_BYTES);
  store<usize>(activation, b, FEATURE_BYTES + 4);
  store<usize>(activation, c, FEATURE_BYTES + 8);
  store<usize>(activation, d, FEATURE_BYTES + 12);
}

/**
 * Adds the features' `gradients`, times `factor`, to their four rows where the ReLU was active.
 * @inline
 */
export function backpropagateEmbeddings(activation: usize, gradients: usize, factor: f32): void {
  const a = load<usize>(activation, FEATURE_BYTES) + GRADIENT;
  const b = load<usize>(activation, FEATURE_BYTES + 4) + GRADIENT;
  const c = load<usize>(activation, FEATURE_BYTES + 8) + GRADIENT;
  const d = load<usize>(activation, FEATURE_BYTES + 12) + GRADIENT;
  const factors = f32x4.splat(factor);
  for (let at = 0; at < FEATURE_BYTES; at += 16) {
    const scaled = f32x4.mul(v128.load(gradients + at), factors);
    const gradient = throughRelu(v128.load(activation + at), scaled);
    addLanes(a + at, gradient);
    addLanes(b + at, gradient);
    addLanes(c + at, gradient);
    addLanes(d + at, gradient);
  }
}
