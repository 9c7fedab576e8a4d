// A colour's *threat graph*. Its vertices are the points on which that colour can make a three or a
// four, and an edge joins two that could be in one five. An attack wins by combining such points,
// which a sum over single points cannot see.
//
// The network passes messages along the edges once, as a graph neural network does. A vertex's
// message is its features. On an edge it is multiplied by two gates, which the sender's and the
// receiver's pair of shapes on that line choose. A vertex's *state* is the ReLU of its own
// embeddings plus all that it receives. A graph has about ten vertices, so it is built afresh.

import {
  EMBEDDINGS_BYTES,
  loadEmbeddings,
  MESSAGE_EMBEDDINGS,
  RECEIVING_GATES,
  ROW_BYTES,
  relu,
  SENDING_GATES,
  STATE_EMBEDDINGS,
  sumOfRows,
} from "./network";
import { directionFrom, NO_DIRECTION, originAt } from "./offsets";
import { listPoints, pairAt } from "./position";
import { POINTS } from "./rules";
import { ANY_FOUR, ANY_THREE, flagsFor } from "./threats";

export const VERTEX_THREATS = ANY_THREE | ANY_FOUR;
/** A vertex has at most 32 edges, each of which it shares. */
const MAX_EDGES = 16 * POINTS;
/** An edge is a word: the two points in its halves, each shifted left by 2 to hold the direction. */
export const EDGES: usize = memory.data(4 * (MAX_EDGES + 1), 64);

/** For each colour and pair: the row of the message, and then that of the state. */
const EMBEDDINGS = memory.data(2 * EMBEDDINGS_BYTES, 64);
/** For each colour and pair: the sending gates, and then the receiving ones. */
const GATES = memory.data(2 * EMBEDDINGS_BYTES, 64);
/** For each colour and point: the message, and then the state. */
const VERTEX_SHIFT = 6;
const ACTIVATIONS = memory.data((2 * POINTS) << VERTEX_SHIFT, 64);
const VERTICES = memory.data(2 * 4 * POINTS, 64);
const ENDS_OF_VERTICES = memory.data(8, 4);

export function loadGraphWeights(colour: i32): void {
  const gates = GATES + colour * EMBEDDINGS_BYTES;
  loadEmbeddings(MESSAGE_EMBEDDINGS, colour, EMBEDDINGS + colour * EMBEDDINGS_BYTES);
  loadEmbeddings(STATE_EMBEDDINGS, colour, EMBEDDINGS + colour * EMBEDDINGS_BYTES + ROW_BYTES);
  loadEmbeddings(SENDING_GATES, colour, gates);
  loadEmbeddings(RECEIVING_GATES, colour, gates + ROW_BYTES);
  // A gate is between -1 and 1. With one of them halved, their product has 15 bits after the point.
  for (let row = gates; row < gates + EMBEDDINGS_BYTES; row += 2 * ROW_BYTES) {
    v128.store(row, halved(v128.load(row)));
    v128.store(row, halved(v128.load(row, 16)), 16);
  }
}

/** Rounds to even, since errors that all went one way would add up over the edges. */
function halved(gates: v128): v128 {
  const odd = v128.and(i16x8.shr_s(gates, 1), i16x8.splat(1));
  return i16x8.shr_s(i16x8.add(gates, odd), 1);
}

/** The list of the points in a colour's graph, as `buildGraph` has left it. @inline */
export function verticesOf(colour: i32): usize {
  return VERTICES + colour * 4 * POINTS;
}

/** @inline */
export function endOfVertices(colour: i32): usize {
  return load<usize>(colour << 2, ENDS_OF_VERTICES);
}

/** @inline */
function messageOf(point: i32, colour: i32): usize {
  return ACTIVATIONS + ((colour * POINTS + point) << VERTEX_SHIFT);
}

/** @inline */
export function stateOf(point: i32, colour: i32): usize {
  return messageOf(point, colour) + ROW_BYTES;
}

/** Lists a colour's vertices and its `EDGES`, and returns the end of those. @inline */
export function buildGraph(colour: i32): usize {
  const vertices = verticesOf(colour);
  const end = listPoints(flagsFor(VERTEX_THREATS, colour), vertices);
  store<usize>(colour << 2, end, ENDS_OF_VERTICES);
  let edge = EDGES;
  for (let at = vertices + 4; at < end; at += 4) {
    const point = load<i32>(at);
    const origin = originAt(point);
    for (let before = vertices; before < at; before += 4) {
      const other = load<i32>(before);
      const direction = directionFrom(origin, other);
      // If there is no edge, the next one overwrites this word, which saves a branch.
      store<i32>(edge, (point << 18) + (other << 2) + direction * 0x10001);
      edge += usize(direction !== NO_DIRECTION) << 2;
    }
  }
  return edge;
}

/** Computes the states of a colour's vertices, and writes their sum and their maximum. */
export function passMessages(colour: i32, sums: usize, maxima: usize): void {
  const endOfEdges = buildGraph(colour);
  const end = endOfVertices(colour);
  for (let at = verticesOf(colour); at < end; at += 4) embedVertex(load<i32>(at), colour);
  for (let edge = EDGES; edge < endOfEdges; edge += 4) {
    exchange(load<u16>(edge), load<u16>(edge, 2), colour);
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
  const table = EMBEDDINGS + colour * EMBEDDINGS_BYTES;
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

/** Passes a message each way between the two halves of an edge. @inline */
function exchange(one: i32, other: i32, colour: i32): void {
  const table = GATES + colour * EMBEDDINGS_BYTES;
  const gates = table + pairAt(0, one);
  const otherGates = table + pairAt(0, other);
  const vertex = messageOf(one >> 2, colour);
  const otherVertex = messageOf(other >> 2, colour);
  send(vertex, gates, otherVertex, otherGates, 0);
  send(vertex, gates, otherVertex, otherGates, 16);
  send(otherVertex, otherGates, vertex, gates, 0);
  send(otherVertex, otherGates, vertex, gates, 16);
}

/** @inline */
function send(from: usize, sending: usize, to: usize, receiving: usize, lanes: usize): void {
  const gate = i16x8.mul(v128.load(sending + lanes), v128.load(receiving + lanes, ROW_BYTES));
  const message = i16x8.q15mulr_sat_s(v128.load(from + lanes), gate);
  v128.store(to + lanes, i16x8.add_sat_s(v128.load(to + lanes, ROW_BYTES), message), ROW_BYTES);
}
