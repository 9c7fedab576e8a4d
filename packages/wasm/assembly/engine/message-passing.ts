// The network passes messages along a threat graph's edges once, as a graph neural network does.
//
// A point's message is its features. On an edge it is multiplied by *gates*, which an end chooses by
// its shape on that line and its joint shape, so they know what the two stones would build together.
// Between vertices, a message goes each way, through the sender's gates and the receiver's. A support
// only sends, through the receiver's. A vertex's *state* is the ReLU of its own embeddings plus all
// that it receives.

import { checkEdges } from "./graph-checks";
import {
  EMBEDDINGS_BYTES,
  loadEmbeddings,
  MESSAGE_EMBEDDINGS,
  networkOf,
  QUANTIZATION_SHIFT,
  RECEIVING_GATES,
  ROW_BYTES,
  relu,
  rowOf,
  SENDING_GATES,
  STATE_EMBEDDINGS,
  SUPPORT_EMBEDDINGS,
  SUPPORT_GATES,
  sumOfRows,
  weightAt,
} from "./network";
import { PAIRS, shapeIn } from "./pairs";
import { pairAt } from "./position";
import { POINTS } from "./rules";
import {
  EDGES,
  endOfVertices,
  jointShape,
  listSupportEdges,
  listVertexEdges,
  VERTEX_THREATS,
  verticesOf,
} from "./threat-graph";
import { DOUBLE_TWO } from "./threats";

/** For each colour and pair: the row of a vertex's message, and then that of its state. */
const VERTEX_ROWS = memory.data(2 * EMBEDDINGS_BYTES, 64);
/** For each pair: black's row of a support's message, and then white's. */
const SUPPORT_ROWS = memory.data(EMBEDDINGS_BYTES, 64);
/** For each network, joint shape and shape: the sending gates, and then the receiving ones. */
const VERTEX_GATE_ROWS = memory.data(2 * EMBEDDINGS_BYTES, 64);
/** For each joint shape and shape: a row for each network. */
const SUPPORT_GATE_ROWS = memory.data(EMBEDDINGS_BYTES, 64);
/** Those tables interleave two rows of 16-bit weights, so a row's offset in bytes is this multiple. */
const GATE_STRIDE = 4;
/** For each colour and point: the message, and then the state. */
const VERTEX_SHIFT = 6;
const ACTIVATIONS = memory.data((2 * POINTS) << VERTEX_SHIFT, 64);

export function loadGraphWeights(colour: i32): void {
  const rows = VERTEX_ROWS + colour * EMBEDDINGS_BYTES;
  loadEmbeddings(MESSAGE_EMBEDDINGS, colour, rows);
  loadEmbeddings(STATE_EMBEDDINGS, colour, rows + ROW_BYTES);
  loadEmbeddings(SUPPORT_EMBEDDINGS, colour, SUPPORT_ROWS + colour * ROW_BYTES);
  // A gate is between -1 and 1. A support's, and the product of two others, get 15 bits after the point.
  for (let lanes = 0; lanes < PAIRS * ROW_BYTES; lanes += 16) {
    const at = lanes + (lanes & -ROW_BYTES);
    const gates = VERTEX_GATE_ROWS + networkOf(colour) * EMBEDDINGS_BYTES + at;
    v128.store(gates, halved(v128.load(weightAt(colour, SENDING_GATES) + lanes)));
    v128.store(gates, v128.load(weightAt(colour, RECEIVING_GATES) + lanes), ROW_BYTES);
    const support = v128.load(weightAt(colour, SUPPORT_GATES) + lanes);
    v128.store(
      at + networkOf(colour) * ROW_BYTES,
      i16x8.shl(support, 15 - QUANTIZATION_SHIFT),
      SUPPORT_GATE_ROWS,
    );
  }
}

/** Rounds to even, since errors that all went one way would add up over the edges. */
function halved(gates: v128): v128 {
  const odd = v128.and(i16x8.shr_s(gates, 1), i16x8.splat(1));
  return i16x8.shr_s(i16x8.add(gates, odd), 1);
}

/** @inline */
function messageOf(point: i32, colour: i32): usize {
  return ACTIVATIONS + ((colour * POINTS + point) << VERTEX_SHIFT);
}

/** @inline */
export function stateOf(point: i32, colour: i32): usize {
  return messageOf(point, colour) + ROW_BYTES;
}

/** Which row of a table of gates an end chooses, in weights. @inline */
export function gateRowOf(end: i32, otherEnd: i32, colour: i32): i32 {
  // An end is 4 * point + direction, which is also its place among all points' pairs.
  return rowOf(jointShape(end, otherEnd, colour), shapeIn(pairAt(0, end), colour));
}

/** Computes the states of a colour's listed vertices, and writes their sum and their maximum. */
export function passMessages(colour: i32, sums: usize, maxima: usize): void {
  const end = endOfVertices(colour);
  for (let at = verticesOf(colour); at < end; at += 4) embedVertex(load<i32>(at), colour);
  let last = listVertexEdges(colour);
  if (!ASC_NO_ASSERT) checkEdges(colour, VERTEX_THREATS, last);
  for (let edge = EDGES; edge < last; edge += 4) {
    exchange(load<u16>(edge), load<u16>(edge, 2), colour);
  }
  last = listSupportEdges(colour);
  if (!ASC_NO_ASSERT) checkEdges(colour, DOUBLE_TWO, last);
  for (let edge = EDGES; edge < last; edge += 4) {
    sendSupport(load<u16>(edge), load<u16>(edge, 2), colour);
  }

  let lowSum = i16x8.splat(0);
  let highSum = lowSum;
  let lowMaximum = lowSum;
  let highMaximum = lowSum;
  for (let at = verticesOf(colour); at < end; at += 4) {
    const state = stateOf(load<i32>(at), colour);
    const low = relu(v128.load(state));
    const high = relu(v128.load(state, 16));
    v128.store(state, low);
    v128.store(state, high, 16);
    lowSum = i16x8.add_sat_s(lowSum, low);
    highSum = i16x8.add_sat_s(highSum, high);
    lowMaximum = i16x8.max_s(lowMaximum, low);
    highMaximum = i16x8.max_s(highMaximum, high);
  }
  v128.store(sums, lowSum);
  v128.store(sums, highSum, 16);
  v128.store(maxima, lowMaximum);
  v128.store(maxima, highMaximum, 16);
}

/** @inline */
function embedVertex(point: i32, colour: i32): void {
  const table = VERTEX_ROWS + colour * EMBEDDINGS_BYTES;
  const a = table + pairAt(point, 0);
  const b = table + pairAt(point, 1);
  const c = table + pairAt(point, 2);
  const d = table + pairAt(point, 3);
  const vertex = messageOf(point, colour);
  v128.store(vertex, relu(sumOfRows(0, a, b, c, d)));
  v128.store(vertex, relu(sumOfRows(16, a, b, c, d)), 16);
  v128.store(vertex, sumOfRows(ROW_BYTES, a, b, c, d), ROW_BYTES);
  v128.store(vertex, sumOfRows(ROW_BYTES + 16, a, b, c, d), ROW_BYTES + 16);
}

/** Passes a message each way between the two ends of an edge. @inline */
function exchange(one: i32, other: i32, colour: i32): void {
  const table = VERTEX_GATE_ROWS + networkOf(colour) * EMBEDDINGS_BYTES;
  const gates = table + GATE_STRIDE * gateRowOf(one, other, colour);
  const otherGates = table + GATE_STRIDE * gateRowOf(other, one, colour);
  const vertex = messageOf(one >> 2, colour);
  const otherVertex = messageOf(other >> 2, colour);
  send(vertex, gates, otherVertex, otherGates, 0);
  send(vertex, gates, otherVertex, otherGates, 16);
  send(otherVertex, otherGates, vertex, gates, 0);
  send(otherVertex, otherGates, vertex, gates, 16);
}

/** @inline */
function send(from: usize, sending: usize, to: usize, receiving: usize, lanes: usize): void {
  const gates = i16x8.mul(v128.load(sending + lanes), v128.load(receiving + lanes, ROW_BYTES));
  receive(to + lanes, v128.load(from + lanes), gates);
}

/** A support has about one edge, so its message is not worth keeping. @inline */
function sendSupport(from: i32, to: i32, colour: i32): void {
  const table = SUPPORT_ROWS + colour * ROW_BYTES;
  const a = table + pairAt(from >> 2, 0);
  const b = table + pairAt(from >> 2, 1);
  const c = table + pairAt(from >> 2, 2);
  const d = table + pairAt(from >> 2, 3);
  const gates =
    SUPPORT_GATE_ROWS + networkOf(colour) * ROW_BYTES + GATE_STRIDE * gateRowOf(to, from, colour);
  const vertex = messageOf(to >> 2, colour);
  receive(vertex, relu(sumOfRows(0, a, b, c, d)), v128.load(gates));
  receive(vertex + 16, relu(sumOfRows(16, a, b, c, d)), v128.load(gates, 16));
}

/** Adds eight lanes of a message to a vertex's state. @inline */
function receive(vertex: usize, message: v128, gates: v128): void {
  const gated = i16x8.q15mulr_sat_s(message, gates);
  v128.store(vertex, i16x8.add_sat_s(v128.load(vertex, ROW_BYTES), gated), ROW_BYTES);
}
