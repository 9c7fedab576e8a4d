// The accumulator, the hidden layers and the score of engine/evaluation.ts in floats, and their
// backpropagation.

import {
  FEATURES,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUT_SHIFT,
  INPUTS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  SECOND_BIASES,
  SECOND_HIDDEN,
  SECOND_OUTPUT_WEIGHTS,
  SECOND_WEIGHTS,
  threatBucket,
  VALUE_EMBEDDINGS,
} from "../engine/network";
import { listPoints, toMove } from "../engine/position";
import { POINTS } from "../engine/rules";
import { listGraphPoints } from "../engine/threat-graph";
import {
  ACTIVATION_BYTES,
  addScaled,
  addToGradient,
  applyRelu,
  backpropagateEmbeddings,
  backpropagateLayer,
  backpropagateRelu,
  dot,
  embed,
  FEATURE_BYTES,
  floatAt,
  forwardLayer,
  GRADIENT,
} from "./layers";
import { backpropagateGraph, forwardGraph } from "./message-passing";

const INPUT_SCALE: f32 = 1.0 / f32(1 << INPUT_SHIFT);
const ANY_THREAT = 0xffff;

/** The inputs are the accumulator, and then these, each with the mover's row before the enemy's. */
const SUMS = 2 * FEATURE_BYTES;
const MAXIMA = 4 * FEATURE_BYTES;
const POOLED = memory.data(4 * INPUTS, 16);
const POOLED_GRADIENTS = memory.data(4 * INPUTS, 16);
const SCALED = memory.data(4 * INPUTS, 16);
const SCALED_GRADIENTS = memory.data(4 * INPUTS, 16);
/** The units of both hidden layers, the first layer's first. */
export const UNITS: usize = memory.data(4 * (HIDDEN + SECOND_HIDDEN), 16);
export const UNIT_GRADIENTS: usize = memory.data(4 * HIDDEN, 16);
const SECOND_UNITS = UNITS + 4 * HIDDEN;
const SECOND_GRADIENTS = memory.data(4 * SECOND_HIDDEN, 16);

const ACTIVE_POINTS = memory.data(4 * POINTS, 16);
/** The mover's activation of each point, and then the enemy's. */
const ACTIVATIONS = memory.data(2 * ACTIVATION_BYTES * POINTS, 16);
let activationsEnd: usize = 0;

/** @inline */
function hiddenBiases(): usize {
  return floatAt(toMove, HIDDEN_BIASES + threatBucket() * HIDDEN);
}

/** @inline */
function secondBiases(): usize {
  return floatAt(toMove, SECOND_BIASES + threatBucket() * SECOND_HIDDEN);
}

/** The logit that the side to move wins. Points without any threat have no features, and are skipped. */
export function forwardValue(): f32 {
  memory.fill(POOLED, 0, 4 * INPUTS);
  const end = listPoints(ANY_THREAT, ACTIVE_POINTS);
  let activation = ACTIVATIONS;
  for (let at = ACTIVE_POINTS; at < end; at += 4) {
    for (let side = 0; side < 2; side++, activation += ACTIVATION_BYTES) {
      embed(VALUE_EMBEDDINGS, load<i32>(at), toMove ^ side, activation, 0);
      addScaled(POOLED + side * FEATURE_BYTES, activation, 1, FEATURES);
    }
  }
  activationsEnd = activation;
  listGraphPoints();
  for (let side = 0; side < 2; side++) {
    const row = POOLED + side * FEATURE_BYTES;
    forwardGraph(toMove ^ side, row + SUMS, row + MAXIMA);
  }

  scaleInputs(POOLED, SCALED);
  forwardLayer(SCALED, UNITS, INPUTS, HIDDEN, floatAt(toMove, HIDDEN_WEIGHTS), hiddenBiases());
  applyRelu(UNITS, HIDDEN);
  memory.fill(UNIT_GRADIENTS, 0, 4 * HIDDEN);
  const bias = load<f32>(floatAt(toMove, OUTPUT_BIASES + threatBucket()));
  return dot(UNITS, floatAt(toMove, OUTPUT_WEIGHTS), HIDDEN) + forwardSecondLayer() + bias;
}

/** Returns what the second layer adds to the logit. */
function forwardSecondLayer(): f32 {
  const weights = floatAt(toMove, SECOND_WEIGHTS);
  forwardLayer(UNITS, SECOND_UNITS, HIDDEN, SECOND_HIDDEN, weights, secondBiases());
  applyRelu(SECOND_UNITS, SECOND_HIDDEN);
  return dot(SECOND_UNITS, floatAt(toMove, SECOND_OUTPUT_WEIGHTS), SECOND_HIDDEN);
}

function backpropagateSecondLayer(gradient: f32): void {
  const outputWeights = floatAt(toMove, SECOND_OUTPUT_WEIGHTS);
  addScaled(outputWeights + GRADIENT, SECOND_UNITS, gradient, SECOND_HIDDEN);
  memory.fill(SECOND_GRADIENTS, 0, 4 * SECOND_HIDDEN);
  addScaled(SECOND_GRADIENTS, outputWeights, gradient, SECOND_HIDDEN);
  backpropagateRelu(SECOND_UNITS, SECOND_GRADIENTS, SECOND_HIDDEN);
  const weights = floatAt(toMove, SECOND_WEIGHTS);
  backpropagateLayer(
    UNITS,
    UNIT_GRADIENTS,
    SECOND_GRADIENTS,
    HIDDEN,
    SECOND_HIDDEN,
    weights,
    secondBiases(),
  );
}

/**
 * `gradient` is the derivative of the loss by the result of the last `forwardValue`. The policy
 * shares the layers below, so this also carries on what `backpropagatePolicy` has left there.
 */
export function backpropagateValue(gradient: f32): void {
  const outputWeights = floatAt(toMove, OUTPUT_WEIGHTS);
  addToGradient(floatAt(toMove, OUTPUT_BIASES + threatBucket()), gradient);
  addScaled(outputWeights + GRADIENT, UNITS, gradient, HIDDEN);
  addScaled(UNIT_GRADIENTS, outputWeights, gradient, HIDDEN);
  backpropagateSecondLayer(gradient);
  backpropagateRelu(UNITS, UNIT_GRADIENTS, HIDDEN);
  const weights = floatAt(toMove, HIDDEN_WEIGHTS);
  memory.fill(SCALED_GRADIENTS, 0, 4 * INPUTS);
  backpropagateLayer(
    SCALED,
    SCALED_GRADIENTS,
    UNIT_GRADIENTS,
    INPUTS,
    HIDDEN,
    weights,
    hiddenBiases(),
  );
  scaleInputs(SCALED_GRADIENTS, POOLED_GRADIENTS);

  for (let side = 0; side < 2; side++) {
    const row = side * FEATURE_BYTES;
    const gradients = POOLED_GRADIENTS + row;
    backpropagateGraph(toMove ^ side, POOLED + row + MAXIMA, gradients + SUMS, gradients + MAXIMA);
    const first = ACTIVATIONS + side * ACTIVATION_BYTES;
    for (let activation = first; activation < activationsEnd; activation += 2 * ACTIVATION_BYTES) {
      backpropagateEmbeddings(activation, gradients, 1);
    }
  }
}

function scaleInputs(from: usize, to: usize): void {
  memory.fill(to, 0, 4 * INPUTS);
  addScaled(to, from, INPUT_SCALE, INPUTS);
}
