// The file of weights. It is 16-bit words, little-endian: a header, and then the networks one after
// the other, each laid out as in assembly/engine/network.ts.

import { QueenstoneError } from "@queenstone/core";
import type { Rule } from "@queenstone/core/gomoku";
import {
  BUCKETS,
  DISTANCE_BIASES,
  FEATURES,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  POLICY_BIASES,
  POLICY_INPUTS,
  SECOND_HIDDEN,
  UNCERTAINTY_WEIGHTS,
  WEIGHT_COUNT,
} from "../generated/engine-constants.js";

/** Each rule's places in the file: one network for both colours, or black's and then white's. */
export const NETWORKS_OF_RULE: Readonly<Record<Rule, readonly number[]>> = {
  freestyle: [0],
  standard: [1],
  caro: [2],
  "caro-overline": [2],
  renju: [3, 4],
};
export const NETWORKS = 5;

/** The letters `QSNN`. */
const MAGIC = [0x5351, 0x4e4e];
const VERSION = 3;
/** Version 2 ends each network before the uncertainty's weights. Those are then 0, which means the usual one. */
const WEIGHTS_BY_VERSION: Readonly<Record<number, number>> = {
  2: UNCERTAINTY_WEIGHTS,
  [VERSION]: WEIGHT_COUNT,
};
const SHAPE = [NETWORKS, FEATURES, HIDDEN, SECOND_HIDDEN, BUCKETS];
const HEADER = [...MAGIC, VERSION, ...SHAPE];

/** Where a network starts in the file, in words. */
function startOfNetwork(index: number, weightCount: number = WEIGHT_COUNT): number {
  return HEADER.length + index * weightCount;
}

export function writeWeights(networks: readonly Int16Array[]): Uint8Array {
  const words = new Int16Array(startOfNetwork(NETWORKS));
  words.set(HEADER);
  for (const [index, network] of networks.entries()) words.set(network, startOfNetwork(index));
  return new Uint8Array(words.buffer);
}

/** The networks of a file of any version, in a copy of its own. */
export function readWeights(file: Uint8Array): Int16Array[] {
  if (!(file instanceof Uint8Array)) throw invalid("the weights must be a file's bytes");
  const words = new Int16Array(new Uint8Array(file).buffer, 0, file.length >> 1);
  if (file.length === VERSION_1_BYTES && !startsWith(words, MAGIC)) {
    return Array(NETWORKS).fill(fromVersion1(words));
  }
  if (!startsWith(words, MAGIC)) throw invalid("this is not a file of weights");
  const [version = VERSION, ...shape] = words.subarray(MAGIC.length, HEADER.length);
  if (version < 2) throw invalid("the header of the weights is damaged");
  const count = WEIGHTS_BY_VERSION[version];
  if (count === undefined) {
    throw invalid(`the weights are of version ${version}, and this engine reads 1 to ${VERSION}`);
  }
  if (shape.length === SHAPE.length && !startsWith(shape, SHAPE)) {
    throw invalid(`the weights have ${describeShape(shape)}, not ${describeShape(SHAPE)}`);
  }
  const bytes = 2 * startOfNetwork(NETWORKS, count);
  if (file.length !== bytes) throw invalid(`the weights have ${file.length} bytes, not ${bytes}`);
  return Array.from({ length: NETWORKS }, (_, index) => {
    const network = new Int16Array(WEIGHT_COUNT);
    network.set(words.subarray(startOfNetwork(index, count), startOfNetwork(index + 1, count)));
    return network;
  });
}

function startsWith(words: ArrayLike<number>, start: readonly number[]): boolean {
  return start.every((word, index) => words[index] === word);
}

function describeShape([networks, features, first, second, buckets]: readonly number[]): string {
  return `${networks} networks of ${features} features, ${first} and ${second} units, and ${buckets} buckets`;
}

function invalid(message: string): QueenstoneError {
  return new QueenstoneError("INVALID_WEIGHTS", message);
}

const VERSION_1_BYTES = 69_408;

/**
 * Version 1 has no header, and one network without threat graphs, a second layer or a query. It is part of today's
 * network, so with all other weights at 0 it gives the scores and logits that it always gave.
 */
function fromVersion1(words: Int16Array): Int16Array {
  const parts: [start: number, rows: number, columns: number, stride: number][] = [
    [0, 2048, 16, FEATURES],
    [HIDDEN_WEIGHTS, 32, 32, HIDDEN],
    [HIDDEN_BIASES, 16, 32, HIDDEN],
    [OUTPUT_WEIGHTS, 1, 32, 0],
    [OUTPUT_BIASES, 1, 16, 0],
    [POLICY_BIASES, 16, 16, POLICY_INPUTS],
    [DISTANCE_BIASES, 1, 96, 0],
  ];
  const network = new Int16Array(WEIGHT_COUNT);
  let at = 0;
  for (const [start, rows, columns, stride] of parts) {
    for (let row = 0; row < rows; row++, at += columns) {
      network.set(words.subarray(at, at + columns), start + row * stride);
    }
  }
  return network;
}
