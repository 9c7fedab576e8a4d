// The parameters that training changes, and the optimizer that changes them.
//
// They are factorized twice, so that what is rare learns from what is common and resembles it. A
// network's change is its own part plus a part that all networks share. Within each of those, a
// row's change is its own part plus three parts that it shares: with the rows of the same first
// shape, of the same second shape, and of the same two tiers.

import { Adam } from "./adam.js";
import { Muon } from "./muon.js";
import { LAYOUT, type Network } from "./network.js";
import { clampedWeight, possibleRows } from "./weights.js";

const { FEATURES, HIDDEN_WEIGHTS, WEIGHT_COUNT } = LAYOUT;
/** Each step shrinks a row's own part by this share, times the learning rate. */
const WEIGHT_DECAY = 0.05;
/** A network's own part learns at this share of the rate, since it sees fewer samples. */
const OWN_RATE = 0.5;

/** Offsets among the parameters, which start with the weights after the tables. */
interface FactorizedRow {
  readonly at: number;
  readonly lowest: number;
  readonly highest: number;
  readonly parts: readonly [row: number, first: number, second: number, tiers: number];
}

const LAYER_WEIGHTS = WEIGHT_COUNT - HIDDEN_WEIGHTS;
/** The layers' matrices, by their offsets among the parameters. */
const MATRICES = [
  { at: HIDDEN_WEIGHTS, rows: LAYOUT.INPUTS, columns: LAYOUT.HIDDEN },
  { at: LAYOUT.SECOND_WEIGHTS, rows: LAYOUT.HIDDEN, columns: LAYOUT.SECOND_HIDDEN },
  { at: LAYOUT.POLICY_WEIGHTS, rows: LAYOUT.HIDDEN, columns: LAYOUT.POLICY_INPUTS },
].map(({ at, rows, columns }) => {
  return { start: at - HIDDEN_WEIGHTS, end: at - HIDDEN_WEIGHTS + rows * columns, columns };
});

/** A set of parameters, of which Muon moves the matrices and Adam the rest. */
class Descent {
  readonly parameters: Float32Array;
  readonly #adam: Adam;
  readonly #muons: readonly Muon[];

  constructor(count: number) {
    this.parameters = new Float32Array(count);
    this.#adam = new Adam(this.parameters);
    this.#muons = MATRICES.map(
      ({ start, end, columns }) => new Muon(this.parameters.subarray(start, end), columns),
    );
  }

  /** Overwrites the gradients. */
  step(gradients: Float32Array, rate: number): void {
    for (const [index, { start, end }] of MATRICES.entries()) {
      this.#muons[index]!.step(gradients.subarray(start, end), rate);
      gradients.fill(0, start, end);
    }
    this.#adam.step(gradients, rate);
  }
}

export class Optimizer {
  readonly #start: readonly Float32Array[];
  readonly #rows: readonly FactorizedRow[];
  readonly #shared: Descent;
  readonly #own: readonly Descent[];
  /** Both are as long as the parameters. */
  readonly #changes: Float32Array;
  readonly #gradients: Float32Array;

  constructor(start: readonly Float32Array[]) {
    const parts = new Map<string, number>();
    const part = (name: string): number => {
      if (!parts.has(name)) parts.set(name, LAYER_WEIGHTS + parts.size * FEATURES);
      return parts.get(name)!;
    };
    this.#rows = possibleRows().map(({ table, first, second, at, lowest, highest }) => {
      const tiers = [first, second].map(LAYOUT.tierOfShape);
      const names = [`row ${at}`, `first ${first}`, `second ${second}`, `tiers ${tiers}`];
      const [row, byFirst, bySecond, byTiers] = names.map((name) => part(`${table} ${name}`));
      return { at, lowest, highest, parts: [row!, byFirst!, bySecond!, byTiers!] };
    });
    const count = LAYER_WEIGHTS + parts.size * FEATURES;
    this.#start = start;
    this.#shared = new Descent(count);
    this.#own = start.map(() => new Descent(count));
    this.#changes = new Float32Array(count);
    this.#gradients = new Float32Array(count);
  }

  /** Writes the present weights of the network that has this place in the file. */
  writeWeights(index: number, weights: Float32Array): void {
    const start = this.#start[index]!;
    const changes = this.#changes;
    const shared = this.#shared.parameters;
    const own = this.#own[index]!.parameters;
    for (let i = 0; i < changes.length; i++) changes[i] = shared[i]! + own[i]!;
    for (let i = 0, at = HIDDEN_WEIGHTS; i < LAYER_WEIGHTS; i++, at++) {
      weights[at] = clampedWeight(start[at]! + changes[i]!);
    }
    for (const { at, lowest, highest, parts } of this.#rows) {
      const [a, b, c, d] = parts;
      for (let i = 0; i < FEATURES; i++) {
        const change = changes[a + i]! + changes[b + i]! + changes[c + i]! + changes[d + i]!;
        weights[at + i] = clamp(start[at + i]! + change, lowest, highest);
      }
    }
  }

  /** One step of gradient descent, with the gradients that a batch has left in a network. */
  step({ slots }: Network, rate: number): void {
    const sharedGradients = this.#changes.fill(0);
    for (const { index, weights, gradients } of slots) {
      const factorized = this.#factorize(weights, gradients);
      for (let i = 0; i < factorized.length; i++) sharedGradients[i]! += factorized[i]!;
      this.#descend(this.#own[index]!, factorized, rate * OWN_RATE);
    }
    this.#descend(this.#shared, sharedGradients, rate);
  }

  #factorize(weights: Float32Array, weightGradients: Float32Array): Float32Array {
    const gradients = this.#gradients.fill(0);
    gradients.set(weightGradients.subarray(HIDDEN_WEIGHTS));
    for (const { at, lowest, highest, parts } of this.#rows) {
      const [a, b, c, d] = parts;
      for (let i = 0; i < FEATURES; i++) {
        const gradient = weightGradients[at + i]!;
        // A weight at its limit may only move back.
        if (weights[at + i] === highest && gradient < 0) continue;
        if (weights[at + i] === lowest && gradient > 0) continue;
        gradients[a + i] = gradient;
        gradients[b + i]! += gradient;
        gradients[c + i]! += gradient;
        gradients[d + i]! += gradient;
      }
    }
    return gradients;
  }

  #descend(descent: Descent, gradients: Float32Array, rate: number): void {
    const { parameters } = descent;
    for (const { parts } of this.#rows) {
      for (let i = parts[0]; i < parts[0] + FEATURES; i++)
        parameters[i]! *= 1 - WEIGHT_DECAY * rate;
    }
    descent.step(gradients, rate);
  }
}

function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}
