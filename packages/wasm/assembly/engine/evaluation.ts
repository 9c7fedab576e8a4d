// The network's hidden layers, and the score of a quiet position, which is a weighted sum of both.

import { currentAccumulator } from "./accumulator";
import { applyLayer, loadLayer } from "./dense-layer";
import { passMessages } from "./message-passing";
import {
  dotWithRow,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUT_SHIFT,
  INPUTS,
  networkOf,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  QUANTIZATION_SHIFT,
  ROW_BYTES,
  relu,
  SECOND_BIASES,
  SECOND_HIDDEN,
  SECOND_OUTPUT_WEIGHTS,
  SECOND_WEIGHTS,
  threatBucket,
  weightAt,
} from "./network";
import { accumulatorPly, toMove, zobristKey } from "./position";
import { listGraphPoints } from "./threat-graph";

/** A score is the logit of winning (the logarithm of its odds), times this. @shared */
const SCORE_SCALE = 200;
/** The transposition table has 14 bits for a score of the network, with its sign. */
const LARGEST_SCORE = 5000;

/** A network's second layer lies this far after its first. */
const SECOND_LAYER = 2 * INPUTS * HIDDEN;
const LAYER_BYTES = SECOND_LAYER + 2 * HIDDEN * SECOND_HIDDEN;
const LAYERS = memory.data(2 * LAYER_BYTES, 64);
const INPUT_ROWS = memory.data(2 * INPUTS, 64);
/** The units of both hidden layers, the first layer's first. */
export const UNITS: usize = memory.data(2 * (HIDDEN + SECOND_HIDDEN), 64);
const SECOND_UNITS = UNITS + 2 * HIDDEN;
/** The position of which `UNITS` and the threat graphs are. */
let activeKey: u64 = 0;

let noiseSeed: u64 = 0;
let noise: i32 = 0;

/** Adds up to `amount` either way to each score. The seed and the position decide how much. */
export function setNoise(seed: u32, amount: i32): void {
  noiseSeed = (u64(seed) * 0x9e3779b97f4a7c15) | 1;
  noise = amount;
}

export function loadHiddenLayers(colour: i32): void {
  loadLayer(weightAt(colour, HIDDEN_WEIGHTS), layerOf(colour), INPUTS, HIDDEN);
  loadLayer(
    weightAt(colour, SECOND_WEIGHTS),
    layerOf(colour) + SECOND_LAYER,
    HIDDEN,
    SECOND_HIDDEN,
  );
}

/** @inline */
function layerOf(colour: i32): usize {
  return LAYERS + networkOf(colour) * LAYER_BYTES;
}

export function evaluate(): i32 {
  activate();
  const weights = weightAt(toMove, OUTPUT_WEIGHTS);
  let sum = secondLayerTerm();
  for (let at = 0; at < 2 * HIDDEN; at += ROW_BYTES) {
    sum += dotWithRow(v128.load(at, UNITS), v128.load(at, UNITS + 16), weights + at);
  }
  const bias = load<i16>(weightAt(toMove, OUTPUT_BIASES + threatBucket()));
  const score = (((sum >> QUANTIZATION_SHIFT) + bias) * SCORE_SCALE) >> QUANTIZATION_SHIFT;
  const error = (i32(i64(zobristKey * noiseSeed) >> 48) * noise) >> 15;
  return max(-LARGEST_SCORE, min(score + error, LARGEST_SCORE));
}

/** @inline */
function secondLayerTerm(): i32 {
  const layer = layerOf(toMove) + SECOND_LAYER;
  const biases = weightAt(toMove, SECOND_BIASES + threatBucket() * SECOND_HIDDEN);
  applyLayer(UNITS, SECOND_UNITS, HIDDEN, SECOND_HIDDEN, layer, biases, QUANTIZATION_SHIFT);
  const low = relu(v128.load(SECOND_UNITS));
  const high = relu(v128.load(SECOND_UNITS, 16));
  v128.store(SECOND_UNITS, low);
  v128.store(SECOND_UNITS, high, 16);
  return dotWithRow(low, high, weightAt(toMove, SECOND_OUTPUT_WEIGHTS));
}

/**
 * On a large and crowded board, a sum of features may need the bit of the sign. Dozens of unanswered
 * stones can even make it wrap, which spoils the estimate but no proof. @inline
 */
function saturated(sums: v128): v128 {
  return i16x8.min_u(sums, i16x8.splat(i16.MAX_VALUE));
}

/** Computes the threat graphs and `UNITS`. The score and the policy share them. */
export function activate(): void {
  if (activeKey === zobristKey && accumulatorPly >= 0) return;
  activeKey = zobristKey;
  const accumulator = currentAccumulator();
  listGraphPoints();
  for (let side = 0; side < 2; side++) {
    const row = INPUT_ROWS + side * ROW_BYTES;
    const features = accumulator + (toMove ^ side) * ROW_BYTES;
    v128.store(row, saturated(v128.load(features)));
    v128.store(row, saturated(v128.load(features, 16)), 16);
    passMessages(toMove ^ side, row + 2 * ROW_BYTES, row + 4 * ROW_BYTES);
  }
  const biases = weightAt(toMove, HIDDEN_BIASES + threatBucket() * HIDDEN);
  const shift = QUANTIZATION_SHIFT + INPUT_SHIFT;
  applyLayer(INPUT_ROWS, UNITS, INPUTS, HIDDEN, layerOf(toMove), biases, shift);
  for (let at = 0; at < 2 * HIDDEN; at += 16) v128.store(at, relu(v128.load(at, UNITS)), UNITS);
}
