// The engine's network in floats, as the trainer's kernel computes it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Point, Rule } from "@queenstone/core/gomoku";
import { NETWORKS_OF_RULE } from "@queenstone/wasm/internal/engine";
import type { Sample } from "./samples.js";
import { VARIANTS, type Variant } from "./variants.js";

const CONSTANTS = [
  "CLOSED_TWO",
  "DISTANCE_BIASES",
  "FEATURES",
  "HIDDEN",
  "HIDDEN_BIASES",
  "HIDDEN_WEIGHTS",
  "INPUTS",
  "MESSAGE_EMBEDDINGS",
  "OUTPUT_BIASES",
  "OUTPUT_WEIGHTS",
  "POLICY_BIASES",
  "POLICY_EMBEDDINGS",
  "POLICY_INPUTS",
  "POLICY_WEIGHTS",
  "QUANTIZATION_SCALE",
  "RECEIVING_GATES",
  "SECOND_BIASES",
  "SECOND_HIDDEN",
  "SECOND_OUTPUT_WEIGHTS",
  "SECOND_WEIGHTS",
  "SENDING_GATES",
  "SHAPE_BITS",
  "STATE_EMBEDDINGS",
  "SUPPORT_EMBEDDINGS",
  "SUPPORT_GATES",
  "UNCERTAINTY_WEIGHTS",
  "VALUE_EMBEDDINGS",
  "WEIGHT_COUNT",
] as const;
type Constant = (typeof CONSTANTS)[number];

/** The names under which the kernel exports each rule's bits. */
const RULE_EXPORTS = {
  freestyle: "FREESTYLE",
  standard: "STANDARD",
  renju: "RENJU",
  caro: "CARO",
  "caro-overline": "CARO_OVERLINE",
} as const;
type RuleExport = (typeof RULE_EXPORTS)[Rule];

/** The exports of the wasm package's assembly/trainer/index.ts. */
interface TrainerKernel extends Record<Constant | RuleExport, WebAssembly.Global> {
  readonly memory: WebAssembly.Memory;
  readonly GAME: WebAssembly.Global;
  readonly FLOAT_WEIGHTS: WebAssembly.Global;
  readonly MATRIX: WebAssembly.Global;
  readonly UNITS: WebAssembly.Global;
  threatBucket(): number;
  setRules(size: number, rule: number): void;
  setUpGame(length: number): void;
  rowOf(first: number, second: number): number;
  tierOfShape(shape: number): number;
  isPossiblePair(black: number, white: number): number;
  tabulateGateRows(): void;
  isPossibleGateRow(joint: number, shape: number): number;
  orthogonalize(rows: number, columns: number): void;
  forwardValue(): number;
  backpropagateValue(gradient: number): void;
  backpropagatePolicy(best: Point, weight: number): number;
}

/**
 * Each loss summed over samples, and the number of those. A loss is the cross-entropy less the
 * target's own entropy (the Kullback-Leibler divergence), so a perfect network has 0.
 */
export interface Losses {
  value: number;
  values: number;
  policy: number;
  policies: number;
}

/** The policy's loss is far larger than the value's, and would take over the layers that they share. */
export const POLICY_LOSS_WEIGHT = 0.15;

export const WASM_PACKAGE: string = dirname(
  createRequire(import.meta.url).resolve("@queenstone/wasm/package.json"),
);
const MODULE = new WebAssembly.Module(readFileSync(join(WASM_PACKAGE, "build", "trainer.wasm")));

/** One of a rule's networks, as it lies in the kernel's memory. */
interface Slot {
  /** Its place in a file of weights. */
  readonly index: number;
  readonly weights: Float32Array;
  readonly gradients: Float32Array;
}

/** The network of one variant, or both of renju's. */
export class Network {
  readonly kernel: TrainerKernel = new WebAssembly.Instance(MODULE)
    .exports as unknown as TrainerKernel;
  readonly slots: readonly Slot[];
  /** Both hidden layers, as the last `logit` has left them. */
  readonly units: Float32Array;
  readonly #game: Uint16Array;

  constructor({ size, rule }: Pick<Variant, "size" | "rule">) {
    const { memory, GAME, FLOAT_WEIGHTS, WEIGHT_COUNT, UNITS, HIDDEN, SECOND_HIDDEN } = this.kernel;
    const part = (at: number): Float32Array =>
      new Float32Array(
        memory.buffer,
        FLOAT_WEIGHTS.value + 4 * at * WEIGHT_COUNT.value,
        WEIGHT_COUNT.value,
      );
    this.slots = NETWORKS_OF_RULE[rule].map((index, colour) => {
      return { index, weights: part(colour), gradients: part(2 + colour) };
    });
    this.units = new Float32Array(memory.buffer, UNITS.value, HIDDEN.value + SECOND_HIDDEN.value);
    this.#game = new Uint16Array(memory.buffer, GAME.value, size * size);
    this.kernel.setRules(size, this.kernel[RULE_EXPORTS[rule]].value);
  }

  /** The logit that the side to move wins after these moves. */
  logit(moves: ArrayLike<Point>): number {
    this.#game.set(moves);
    this.kernel.setUpGame(moves.length);
    return this.kernel.forwardValue();
  }

  /** Adds a sample's share to the gradients and to the losses. */
  backpropagate({ moves, best, value }: Sample, losses: Losses): void {
    const prediction = 1 / (1 + Math.exp(-this.logit(moves)));
    const policyLoss = this.kernel.backpropagatePolicy(best, POLICY_LOSS_WEIGHT);
    if (policyLoss >= 0) {
      losses.policy += policyLoss;
      losses.policies++;
    }
    if (value !== undefined) {
      losses.value +=
        relativeEntropy(value, prediction) + relativeEntropy(1 - value, 1 - prediction);
      losses.values++;
    }
    if (policyLoss < 0 && value === undefined) return;
    this.kernel.backpropagateValue(value === undefined ? 0 : prediction - value);
  }
}

function relativeEntropy(target: number, prediction: number): number {
  return target > 0 ? target * Math.log(target / Math.max(prediction, Number.EPSILON)) : 0;
}

const { kernel } = new Network(VARIANTS[0]!);

/** The matrix with all its singular values near 1. It holds until the next call. */
export function orthogonalized(matrix: Float32Array, columns: number): Float32Array {
  const result = new Float32Array(kernel.memory.buffer, kernel.MATRIX.value, matrix.length);
  result.set(matrix);
  kernel.orthogonalize(matrix.length / columns, columns);
  return result;
}

/** Where each weight is; see the wasm package's assembly/engine/network.ts. */
export const LAYOUT: Record<Constant, number> & Pick<TrainerKernel, "rowOf" | "tierOfShape"> = {
  ...(Object.fromEntries(CONSTANTS.map((name) => [name, kernel[name].value])) as Record<
    Constant,
    number
  >),
  rowOf: kernel.rowOf,
  tierOfShape: kernel.tierOfShape,
};
