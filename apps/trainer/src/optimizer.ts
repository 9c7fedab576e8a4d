// The parameters that training changes, and the optimizer that changes them.
//
// They are factorized twice, so that what is rare learns from what is common and resembles it. A
// network's change is its own part plus a part that all networks share. Within each of those, a
// row's change is its own part plus three parts that it shares: with the rows of the same own
// shape, of the same enemy shape, and of the same two tiers.

import { LAYOUT, type Network } from "./network.js";
import { LARGEST_WEIGHT, possibleRows } from "./weights.js";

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
  readonly parts: readonly [row: number, own: number, enemy: number, tiers: number];
}

const LAYER_WEIGHTS = WEIGHT_COUNT - HIDDEN_WEIGHTS;

export class Optimizer {
  readonly #start: readonly Float32Array[];
  readonly #rows: readonly FactorizedRow[];
  readonly #shared: Adam;
  readonly #own: readonly Adam[];
  /** Both are as long as the parameters. */
  readonly #changes: Float32Array;
  readonly #gradients: Float32Array;

  constructor(start: readonly Float32Array[]) {
    const parts = new Map<string, number>();
    const part = (name: string): number => {
      if (!parts.has(name)) parts.set(name, LAYER_WEIGHTS + parts.size * FEATURES);
      return parts.get(name)!;
    };
    this.#rows = possibleRows().map(({ table, own, enemy, at, lowest, highest }) => {
      const tiers = [own, enemy].map(LAYOUT.tierOfShape);
      const names = [`row ${at}`, `own ${own}`, `enemy ${enemy}`, `tiers ${tiers}`];
      const [row, byOwn, byEnemy, byTiers] = names.map((name) => part(`${table} ${name}`));
      return { at, lowest, highest, parts: [row!, byOwn!, byEnemy!, byTiers!] };
    });
    const count = LAYER_WEIGHTS + parts.size * FEATURES;
    this.#start = start;
    this.#shared = new Adam(count);
    this.#own = start.map(() => new Adam(count));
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
      weights[at] = clamp(start[at]! + changes[i]!, -LARGEST_WEIGHT, LARGEST_WEIGHT);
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

  #descend(adam: Adam, gradients: Float32Array, rate: number): void {
    const { parameters } = adam;
    for (const { parts } of this.#rows) {
      for (let i = parts[0]; i < parts[0] + FEATURES; i++)
        parameters[i]! *= 1 - WEIGHT_DECAY * rate;
    }
    adam.step(gradients, rate);
  }
}

function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}

/** How slowly Adam's running means of the gradient, and of its square, forget. */
const BETA_1 = 0.9;
const BETA_2 = 0.999;
/** Larger than is usual, so that a weight that is seldom used does not jump whenever it is. */
const EPSILON = 1e-3;

/** Kingma and Ba's gradient descent, in which each parameter finds its own step size. */
class Adam {
  readonly parameters: Float32Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  #steps = 0;

  constructor(count: number) {
    this.parameters = new Float32Array(count);
    this.#means = new Float64Array(count);
    this.#squares = new Float64Array(count);
  }

  step(gradients: Float32Array, rate: number): void {
    const { parameters } = this;
    const means = this.#means;
    const squares = this.#squares;
    this.#steps++;
    const biasCorrection = Math.sqrt(1 - BETA_2 ** this.#steps) / (1 - BETA_1 ** this.#steps);
    for (let i = 0; i < parameters.length; i++) {
      // Without the tiny addition, unused means would decay into denormal numbers, which are slow.
      const gradient = gradients[i]! + 1e-30;
      const mean = BETA_1 * means[i]! + (1 - BETA_1) * gradient;
      const square = BETA_2 * squares[i]! + (1 - BETA_2) * gradient * gradient;
      means[i] = mean;
      squares[i] = square;
      parameters[i]! -= (rate * biasCorrection * mean) / (Math.sqrt(square) + EPSILON);
    }
  }
}
