// The networks' weights in floats: the values that they may take, where they start, and their file.

import { join } from "node:path";
import { QueenstoneError, type Random } from "@queenstone/core";
import { RULES } from "@queenstone/core/gomoku";
import { Failure, readLimited } from "@queenstone/terminal";
import { NETWORKS, readWeights, writeWeights } from "@queenstone/wasm/internal/engine";
import { LAYOUT, Network, WASM_PACKAGE } from "./network.js";

const { CLOSED_TWO, FEATURES, QUANTIZATION_SCALE, WEIGHT_COUNT } = LAYOUT;

export const SHIPPED_WEIGHTS: string = join(WASM_PACKAGE, "weights.bin");
const MAX_FILE_BYTES = 16 * 2 ** 20;

/** The search adds four rows in 16 bits, which larger weights could overflow. */
const LARGEST_WEIGHT = (2 ** 13 - 1) / QUANTIZATION_SCALE;
const LARGEST_GATE = 1 - 1 / QUANTIZATION_SCALE;

const EMBEDDINGS = [
  LAYOUT.VALUE_EMBEDDINGS,
  LAYOUT.POLICY_EMBEDDINGS,
  LAYOUT.MESSAGE_EMBEDDINGS,
  LAYOUT.STATE_EMBEDDINGS,
  LAYOUT.SUPPORT_EMBEDDINGS,
];
const GATES = [LAYOUT.SENDING_GATES, LAYOUT.RECEIVING_GATES, LAYOUT.SUPPORT_GATES];

/** A row of a table of embeddings or gates. */
export interface Row {
  readonly table: number;
  /** The two shapes that choose it. */
  readonly first: number;
  readonly second: number;
  /** Its offset among the weights. */
  readonly at: number;
  readonly lowest: number;
  readonly highest: number;
}

let rows: Row[] | undefined;

/** The rows whose shapes can meet under some rule. The others stay 0, which keeps the file small. */
export function possibleRows(): readonly Row[] {
  if (rows) return rows;
  const shapes = [...Array(2 ** LAYOUT.SHAPE_BITS).keys()];
  const kernels = RULES.map((rule) => new Network({ size: 15, rule }).kernel);
  for (const kernel of kernels) kernel.tabulateGateRows();
  const all = shapes.flatMap((first) => shapes.map((second) => [first, second] as const));
  const pairs = all.filter(([own, enemy]) =>
    kernels.some(({ isPossiblePair }) => isPossiblePair(own, enemy) || isPossiblePair(enemy, own)),
  );
  const gateRows = all.filter((row) => kernels.some((kernel) => kernel.isPossibleGateRow(...row)));
  rows = [
    ...EMBEDDINGS.flatMap((table) => pairs.map((pair) => rowIn(table, ...pair))),
    ...GATES.flatMap((table) => gateRows.map((row) => rowIn(table, ...row))),
  ];
  return rows;
}

function rowIn(table: number, first: number, second: number): Row {
  const largest = GATES.includes(table) ? LARGEST_GATE : LARGEST_WEIGHT;
  // The trainer's kernel skips points without threats, so their rows must give 0 after the ReLU.
  const skipped = table === LAYOUT.VALUE_EMBEDDINGS && strengthOf(first) + strengthOf(second) === 0;
  const at = table + LAYOUT.rowOf(first, second);
  return { table, first, second, at, lowest: -largest, highest: skipped ? 0 : largest };
}

/** 0 for a lone stone, and more for each tier above that. */
function strengthOf(shape: number): number {
  return Math.max(0, LAYOUT.tierOfShape(shape) - CLOSED_TWO + 1);
}

export function clampedWeight(weight: number): number {
  return Math.max(-LARGEST_WEIGHT, Math.min(weight, LARGEST_WEIGHT));
}

export function encodeWeights(networks: readonly Float32Array[]): Uint8Array {
  return writeWeights(
    networks.map((weights) =>
      Int16Array.from(weights, (weight) => Math.round(weight * QUANTIZATION_SCALE)),
    ),
  );
}

export function decodeWeights(file: Uint8Array): Float32Array[] {
  return readWeights(file).map((network) =>
    Float32Array.from(network, (whole) => whole / QUANTIZATION_SCALE),
  );
}

export async function loadWeights(path: string): Promise<Float32Array[]> {
  const file = await readLimited(path, MAX_FILE_BYTES);
  try {
    return decodeWeights(file);
  } catch (error) {
    throw error instanceof QueenstoneError ? new Failure(`${path}: ${error.message}`) : error;
  }
}

/** Small random weights, which make the units differ so that they can learn different things. */
export function untrainedWeights(random: Random): Float32Array[] {
  const weights = new Float32Array(WEIGHT_COUNT);
  const noise = (count: number, most: number): number[] =>
    Array.from({ length: count }, () => (2 * random.fraction() - 1) * most);
  const scatter = (from: number, to: number, most: number): void =>
    weights.set(noise(to - from, most), from);

  const parts = new Map<string, number[]>();
  const part = (name: string, most: number): number[] => {
    if (!parts.has(name)) parts.set(name, noise(FEATURES, most));
    return parts.get(name)!;
  };
  for (const { table, first, second, at } of possibleRows()) {
    // Gates start half open, and stronger shapes get larger embeddings.
    const isGate = GATES.includes(table);
    const byFirst = part(`${table} first ${first}`, isGate ? 0.1 : 0.1 * strengthOf(first));
    const bySecond = part(`${table} second ${second}`, isGate ? 0 : 0.1 * strengthOf(second));
    const row = byFirst.map((weight, feature) => weight + bySecond[feature]! + (isGate ? 0.3 : 0));
    weights.set(row, at);
  }
  scatter(LAYOUT.HIDDEN_WEIGHTS, LAYOUT.HIDDEN_BIASES, 0.15);
  scatter(LAYOUT.OUTPUT_WEIGHTS, LAYOUT.OUTPUT_BIASES, 0.2);
  scatter(LAYOUT.SECOND_WEIGHTS, LAYOUT.SECOND_BIASES, 0.25);
  for (let at = LAYOUT.POLICY_BIASES; at < LAYOUT.DISTANCE_BIASES; at++) {
    weights[at] = at % 2 === 0 ? -0.3 : 0.3;
  }
  return Array(NETWORKS).fill(weights);
}
