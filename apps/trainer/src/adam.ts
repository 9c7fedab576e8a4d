/** How slowly Adam's running means of the gradient, and of its square, forget. */
const BETA_1 = 0.9;
const BETA_2 = 0.999;
/** Larger than is usual, so that a weight that is seldom used does not jump whenever it is. */
const EPSILON = 1e-3;

/** Kingma and Ba's gradient descent, in which each parameter finds its own step size. */
export class Adam {
  readonly #parameters: Float32Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  #steps = 0;

  constructor(parameters: Float32Array) {
    this.#parameters = parameters;
    this.#means = new Float64Array(parameters.length);
    this.#squares = new Float64Array(parameters.length);
  }

  step(gradients: Float32Array, rate: number): void {
    const parameters = this.#parameters;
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
