import { orthogonalized } from "./network.js";

/** How slowly the running mean of the gradient forgets. */
const MOMENTUM = 0.9;
/** Each step shrinks the matrix, which is a change of the weights, by this share times the rate. */
const WEIGHT_DECAY = 0.02;
/** The root mean square of a step, in learning rates. It is about Adam's, so one rate suits both. */
const STEP_SIZE = 0.2;

/**
 * Gradient descent for a layer's matrix, whose steps are orthogonalized (Jordan and others, 2024). The
 * inputs of a layer are much alike, so most of a plain gradient lies in a few directions.
 */
export class Muon {
  readonly #matrix: Float32Array;
  readonly #columns: number;
  readonly #means: Float32Array;

  constructor(matrix: Float32Array, columns: number) {
    this.#matrix = matrix;
    this.#columns = columns;
    this.#means = new Float32Array(matrix.length);
  }

  /** Overwrites the gradients. */
  step(gradients: Float32Array, rate: number): void {
    const matrix = this.#matrix;
    const means = this.#means;
    for (let i = 0; i < matrix.length; i++) {
      // Nesterov's momentum. The tiny addition keeps unused means from becoming denormal numbers.
      means[i] = MOMENTUM * means[i]! + gradients[i]! + 1e-15;
      gradients[i]! += MOMENTUM * means[i]!;
    }
    const direction = orthogonalized(gradients, this.#columns);
    const longerSide = Math.max(matrix.length / this.#columns, this.#columns);
    const size = rate * STEP_SIZE * Math.sqrt(longerSide);
    for (let i = 0; i < matrix.length; i++) {
      matrix[i] = matrix[i]! * (1 - WEIGHT_DECAY * rate) - size * direction[i]!;
    }
  }
}
