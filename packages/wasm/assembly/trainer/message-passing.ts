// The message passing of engine/message-passing.ts in floats, and its backpropagation.

import { gateRowOf } from "../engine/message-passing";
import {
  FEATURES,
  MESSAGE_EMBEDDINGS,
  RECEIVING_GATES,
  SENDING_GATES,
  STATE_EMBEDDINGS,
  SUPPORT_EMBEDDINGS,
  SUPPORT_GATES,
} from "../engine/network";
import { POINTS } from "../engine/rules";
import {
  EDGES,
  endOfVertices,
  listSupportEdges,
  listVertexEdges,
  verticesOf,
} from "../engine/threat-graph";
import {
  ACTIVATION_BYTES,
  addLanes,
  addScaled,
  applyRelu,
  backpropagateEmbeddings,
  embed,
  FEATURE_BYTES,
  floatAt,
  GRADIENT,
  throughRelu,
} from "./layers";

/** A vertex has the activation of its message, and then these. */
export const STATE = ACTIVATION_BYTES;
const MESSAGE_GRADIENTS = STATE + ACTIVATION_BYTES;
export const STATE_GRADIENTS = MESSAGE_GRADIENTS + FEATURE_BYTES;
const VERTEX_BYTES = STATE_GRADIENTS + FEATURE_BYTES;
const VERTICES = memory.data(2 * POINTS * VERTEX_BYTES, 16);
/** The activation of the support that is sending, and its gradients. */
const SUPPORT = memory.data(ACTIVATION_BYTES, 16);
const SUPPORT_GRADIENTS = memory.data(FEATURE_BYTES, 16);

/** @inline */
export function vertexAt(point: i32, colour: i32): usize {
  return VERTICES + (colour * POINTS + point) * VERTEX_BYTES;
}

/** Computes the states of a colour's vertices, and adds to their `sums` and `maxima`. */
export function forwardGraph(colour: i32, sums: usize, maxima: usize): void {
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const vertex = vertexAt(load<i32>(at), colour);
    embed(MESSAGE_EMBEDDINGS, load<i32>(at), colour, vertex, 0);
    embed(STATE_EMBEDDINGS, load<i32>(at), colour, vertex + STATE, -Infinity);
    memory.fill(vertex + MESSAGE_GRADIENTS, 0, 2 * FEATURE_BYTES);
  }
  sendAll(colour, false);
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const state = vertexAt(load<i32>(at), colour) + STATE;
    applyRelu(state, FEATURES);
    addScaled(sums, state, 1, FEATURES);
    for (let lanes = 0; lanes < FEATURE_BYTES; lanes += 16) {
      v128.store(maxima + lanes, f32x4.pmax(v128.load(maxima + lanes), v128.load(state + lanes)));
    }
  }
}

/** The policy may have added to the states' gradients already. This uses up `maximumGradients`. */
export function backpropagateGraph(
  colour: i32,
  maxima: usize,
  sumGradients: usize,
  maximumGradients: usize,
): void {
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const vertex = vertexAt(load<i32>(at), colour);
    for (let lanes = 0; lanes < FEATURE_BYTES; lanes += 16) {
      const state = v128.load(vertex + lanes, STATE);
      // Vertices are often alike, and only the first of the largest ones may take the gradient.
      const isLargest = f32x4.eq(state, v128.load(maxima + lanes));
      const left = v128.load(maximumGradients + lanes);
      v128.store(maximumGradients + lanes, v128.andnot(left, isLargest));
      const pooled = f32x4.add(v128.load(sumGradients + lanes), v128.and(left, isLargest));
      const gradient = f32x4.add(v128.load(vertex + lanes, STATE_GRADIENTS), pooled);
      v128.store(vertex + lanes, throughRelu(state, gradient), STATE_GRADIENTS);
    }
    backpropagateEmbeddings(vertex + STATE, vertex + STATE_GRADIENTS, 1);
  }
  sendAll(colour, true);
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const vertex = vertexAt(load<i32>(at), colour);
    backpropagateEmbeddings(vertex, vertex + MESSAGE_GRADIENTS, 1);
  }
}

/** Passes every message, or its gradient `backwards`. @inline */
function sendAll(colour: i32, backwards: bool): void {
  for (let end = EDGES, last = listVertexEdges(colour); end < last; end += 2) {
    send(load<u16>(end), load<u16>(end ^ 2), colour, backwards);
  }
  for (let edge = EDGES, last = listSupportEdges(colour); edge < last; edge += 4) {
    sendSupport(load<u16>(edge), load<u16>(edge, 2), colour, backwards);
  }
}

/** @inline */
function sendSupport(from: i32, to: i32, colour: i32, backwards: bool): void {
  const receiver = vertexAt(to >> 2, colour);
  const row = floatAt(colour, SUPPORT_GATES + gateRowOf(to, from, colour));
  embed(SUPPORT_EMBEDDINGS, from >> 2, colour, SUPPORT, 0);
  for (let lanes = 0; lanes < FEATURE_BYTES; lanes += 16) {
    const message = v128.load(lanes, SUPPORT);
    const gate = v128.load(row + lanes);
    if (backwards) {
      const gradient = v128.load(receiver + lanes, STATE_GRADIENTS);
      v128.store(lanes, f32x4.mul(gradient, gate), SUPPORT_GRADIENTS);
      addLanes(row + GRADIENT + lanes, f32x4.mul(gradient, message));
    } else {
      addLanes(receiver + STATE + lanes, f32x4.mul(message, gate));
    }
  }
  if (backwards) backpropagateEmbeddings(SUPPORT, SUPPORT_GRADIENTS, 1);
}

/** @inline */
function send(from: i32, to: i32, colour: i32, backwards: bool): void {
  const sender = vertexAt(from >> 2, colour);
  const receiver = vertexAt(to >> 2, colour);
  const sendingRow = floatAt(colour, SENDING_GATES + gateRowOf(from, to, colour));
  const receivingRow = floatAt(colour, RECEIVING_GATES + gateRowOf(to, from, colour));
  for (let lanes = 0; lanes < FEATURE_BYTES; lanes += 16) {
    const message = v128.load(sender + lanes);
    const sending = v128.load(sendingRow + lanes);
    const receiving = v128.load(receivingRow + lanes);
    const gate = f32x4.mul(sending, receiving);
    if (backwards) {
      const gradient = v128.load(receiver + lanes, STATE_GRADIENTS);
      const gateGradient = f32x4.mul(gradient, message);
      addLanes(sender + MESSAGE_GRADIENTS + lanes, f32x4.mul(gradient, gate));
      addLanes(sendingRow + GRADIENT + lanes, f32x4.mul(gateGradient, receiving));
      addLanes(receivingRow + GRADIENT + lanes, f32x4.mul(gateGradient, sending));
    } else {
      addLanes(receiver + STATE + lanes, f32x4.mul(message, gate));
    }
  }
}
