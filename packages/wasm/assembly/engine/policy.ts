// The policy, which says how likely each move is to be the best, as a quantized logit.
//
// The hidden layer gives a *query*: weights that say what kind of move the position needs. A move's
// logit is the dot product of the query with its point's features and its states in both threat
// graphs, plus a bias for its distance from each of the last two moves.

import { applyLayer, loadLayer } from "./dense-layer";
import { activate, UNITS } from "./evaluation";
import { stateOf } from "./message-passing";
import {
  DISTANCE_BIASES,
  dotWithRow,
  EMBEDDINGS_BYTES,
  HIDDEN,
  loadEmbeddings,
  networkOf,
  POLICY_BIASES,
  POLICY_EMBEDDINGS,
  POLICY_INPUTS,
  POLICY_WEIGHTS,
  QUANTIZATION_SHIFT,
  ROW_BYTES,
  relu,
  sumOfRows,
  threatBucket,
  weightAt,
} from "./network";
import { DISTANCES, distanceFrom, originOf } from "./offsets";
import { pairAt, toMove } from "./position";
import { POINTS } from "./rules";
import { endOfVertices, verticesOf } from "./threat-graph";

/** For each pair: black's row, and then white's. */
const EMBEDDINGS = memory.data(EMBEDDINGS_BYTES, 64);
const LAYER_BYTES = 2 * HIDDEN * POLICY_INPUTS;
const LAYERS = memory.data(2 * LAYER_BYTES, 64);
const QUERY = memory.data(2 * POLICY_INPUTS, 64);
/** What each point's states add to its dot product. It is 0 between calls. */
const GRAPH_TERMS = memory.data(4 * POINTS, 64);
/** Leaves room in 16 bits for the bonuses of the move ordering. */
const LARGEST_LOGIT = 12000;

export function loadPolicyWeights(colour: i32): void {
  loadEmbeddings(POLICY_EMBEDDINGS, colour, EMBEDDINGS + colour * ROW_BYTES);
  loadLayer(weightAt(colour, POLICY_WEIGHTS), layerOf(colour), HIDDEN, POLICY_INPUTS);
}

/** @inline */
function layerOf(colour: i32): usize {
  return LAYERS + networkOf(colour) * LAYER_BYTES;
}

/** Puts each listed point's logit in the upper half of its word. */
export function computeLogits(list: usize, end: usize): void {
  activate();
  const biases = weightAt(toMove, POLICY_BIASES + threatBucket() * POLICY_INPUTS);
  applyLayer(UNITS, QUERY, HIDDEN, POLICY_INPUTS, layerOf(toMove), biases, QUANTIZATION_SHIFT);
  addGraphTerms(toMove, QUERY + ROW_BYTES);
  addGraphTerms(toMove ^ 1, QUERY + 2 * ROW_BYTES);

  const table = EMBEDDINGS + toMove * ROW_BYTES;
  const distanceBiases = weightAt(toMove, DISTANCE_BIASES);
  const last = originOf(0);
  const own = originOf(1);
  for (let at = list; at < end; at += 4) {
    const point = load<i32>(at);
    const a = table + pairAt(point, 0);
    const b = table + pairAt(point, 1);
    const c = table + pairAt(point, 2);
    const d = table + pairAt(point, 3);
    const low = relu(sumOfRows(0, a, b, c, d));
    const high = relu(sumOfRows(16, a, b, c, d));
    const product = dotWithRow(low, high, QUERY) + load<i32>(point << 2, GRAPH_TERMS);
    const logit =
      (product >> QUANTIZATION_SHIFT) +
      load<i16>(distanceBiases + 2 * distanceFrom(last, point)) +
      load<i16>(distanceBiases + 2 * distanceFrom(own, point), 2 * DISTANCES);
    store<i32>(at, (max(-LARGEST_LOGIT, min(logit, LARGEST_LOGIT)) << 16) | point);
  }
  clearGraphTerms(toMove);
  clearGraphTerms(toMove ^ 1);
}

/** @inline */
function addGraphTerms(colour: i32, query: usize): void {
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const state = stateOf(load<i32>(at), colour);
    const term = GRAPH_TERMS + (load<i32>(at) << 2);
    store<i32>(term, load<i32>(term) + dotWithRow(v128.load(state), v128.load(state, 16), query));
  }
}

/** @inline */
function clearGraphTerms(colour: i32): void {
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    store<i32>(load<i32>(at) << 2, 0, GRAPH_TERMS);
  }
}
