// The message passing of engine/threat-graph.ts in floats, and its backpropagation.

import {
  FEATURES,
  MESSAGE_EMBEDDINGS,
  RECEIVING_GATES,
  SENDING_GATES,
  STATE_EMBEDDINGS,
} from "../engine/network";
import { POINTS } from "../engine/rules";
import { buildGraph, EDGES, endOfVertices, verticesOf } from "../engine/threat-graph";
import {
  ACTIVATION_BYTES,
  addLanes,
  addScaled,
  applyRelu,
  backpropagateEmbeddings,
  embed,
  FEATURE_BYTES,
  GRADIENT,
  rowAt,
  throughRelu,
} from "./layers";

/** A vertex has the activation of its message, and then these. */
export const STATE = ACTIVATION_BYTES;
const MESSAGE_GRADIENTS = STATE + ACTIVATION_BYTES;
export const STATE_GRADIENTS = MESSAGE_GRADIENTS + FEATURE_BYTES;
const VERTEX_BYTES = STATE_GRADIENTS + FEATURE_BYTES;
const VERTICES = memory.data(2 * POINTS * VERTEX_BYTES, 16);

/** @inline */
export function vertexAt(point: i32, colour: i32): usize {
  return VERTICES + (colour * POINTS + point) * VERTEX_BYTES;
}

/** Computes the states of a colour's vertices, and adds to their `sums` and `maxima`. */
export function forwardGraph(colour: i32, sums: usize, maxima: usize): void {
  const endOfEdges = buildGraph(colour);
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const vertex = vertexAt(load<i32>(at), colour);
    embed(MESSAGE_EMBEDDINGS, load<i32>(at), colour, vertex, 0);
    embed(STATE_EMBEDDINGS, load<i32>(at), colour, vertex + STATE, -Infinity);
    memory.fill(vertex + MESSAGE_GRADIENTS, 0, 2 * FEATURE_BYTES);
  }
  for (let half = EDGES; half < endOfEdges; half += 2) {
    send(load<u16>(half), load<u16>(half ^ 2), colour, false);
  }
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
  const endOfEdges = buildGraph(colour);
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
  for (let half = EDGES; half < endOfEdges; half += 2) {
    send(load<u16>(half), load<u16>(half ^ 2), colour, true);
  }
  for (let at = verticesOf(colour); at < endOfVertices(colour); at += 4) {
    const vertex = vertexAt(load<i32>(at), colour);
    backpropagateEmbeddings(vertex, vertex + MESSAGE_GRADIENTS, 1);
  }
}

/** Passes a message from one half of an edge to the other, or its gradient `backwards`. @inline */
function send(from: i32, to: i32, colour: i32, backwards: bool): void {
  const sender = vertexAt(from >> 2, colour);
  const receiver = vertexAt(to >> 2, colour);
  const sendingRow = rowAt(SENDING_GATES, from >> 2, from & 3, colour);
  const receivingRow = rowAt(RECEIVING_GATES, to >> 2, to & 3, colour);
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
