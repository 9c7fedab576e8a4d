/** Gauss-Seidel converges slowly where inputs are alike, but a sweep costs next to nothing. */
const SWEEPS = 5000;

/** Weighted ridge regression. It keeps only the normal equations, so rows take no memory. */
export class LeastSquares {
  /** A row for each input: its products with every input, and then with the target. */
  readonly #equations: Float64Array[];

  constructor(inputs: number) {
    this.#equations = Array.from({ length: inputs }, () => new Float64Array(inputs + 1));
  }

  add(inputs: Float32Array, target: number, weight: number): void {
    const { length } = inputs;
    for (let row = 0; row < length; row++) {
      const factor = weight * inputs[row]!;
      if (factor === 0) continue;
      const equation = this.#equations[row]!;
      for (let column = 0; column < length; column++) equation[column]! += factor * inputs[column]!;
      equation[length]! += factor * target;
    }
  }

  /** The `ridge` draws each coefficient towards 0. It must be positive. */
  solve(ridge: number): Float64Array {
    const { length } = this.#equations;
    const solution = new Float64Array(length);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [row, equation] of this.#equations.entries()) {
        let residual = equation[length]! - ridge * solution[row]!;
        for (let column = 0; column < length; column++) {
          residual -= equation[column]! * solution[column]!;
        }
        solution[row]! += residual / (equation[row]! + ridge);
      }
    }
    return solution;
  }
}
