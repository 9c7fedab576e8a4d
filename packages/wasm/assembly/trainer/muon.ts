// The Newton-Schulz iteration of the Muon optimizer (Jordan and others, 2024). It brings all of a
// matrix's singular values near 1, so that a step follows the gradient's weak directions as far as
// its strong ones.

import { HIDDEN, INPUTS } from "../engine/network";
import { dot } from "./layers";

const MATRIX_BYTES = 4 * INPUTS * HIDDEN;
/** The host writes a matrix here, row by row, and reads the result. The first layer's is the largest. */
export const MATRIX: usize = memory.data(MATRIX_BYTES, 64);
const NEXT = memory.data(MATRIX_BYTES, 64);
const GRAM = memory.data(4 * HIDDEN * HIDDEN, 64);
const FACTOR = memory.data(4 * HIDDEN * HIDDEN, 64);

const ITERATIONS = 5;
/** Each iteration takes a singular value s to As + Bs³ + Cs⁵. */
const A: f32 = 3.4445;
const B: f32 = -4.775;
const C: f32 = 2.0315;
/** Keeps a matrix of zeros as it is. */
const LEAST_NORM: f32 = 1e-9;

export function orthogonalize(rows: i32, columns: i32): void {
  const count = rows * columns;
  const square = columns * columns;
  const norm = Mathf.sqrt(dot(MATRIX, MATRIX, count)) + LEAST_NORM;
  scale(MATRIX, MATRIX, 1 / norm, count);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    memory.fill(GRAM, 0, 4 * square);
    addProduct(GRAM, MATRIX, 1, columns, MATRIX, 1, columns, rows, columns);
    scale(FACTOR, GRAM, B, square);
    addProduct(FACTOR, GRAM, columns, 1, GRAM, C, columns, columns, columns);
    scale(NEXT, MATRIX, A, count);
    addProduct(NEXT, MATRIX, columns, 1, FACTOR, 1, rows, columns, columns);
    memory.copy(MATRIX, NEXT, 4 * count);
  }
}

function scale(to: usize, from: usize, factor: f32, count: i32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    v128.store(to + at, f32x4.mul(v128.load(from + at), f32x4.splat(factor)));
  }
}

/** Adds `factor` times a product of matrices. The left one's two strides let it be read transposed. */
function addProduct(
  to: usize,
  left: usize,
  rowStride: i32,
  innerStride: i32,
  right: usize,
  factor: f32,
  rows: i32,
  inner: i32,
  columns: i32,
): void {
  for (let row = 0; row < rows; row++) {
    // Sixteen sums at a time stay in registers.
    for (let column = 0; column < columns; column += 16) {
      const sums = to + 4 * (row * columns + column);
      let a = v128.load(sums);
      let b = v128.load(sums, 16);
      let c = v128.load(sums, 32);
      let d = v128.load(sums, 48);
      for (let i = 0; i < inner; i++) {
        const entry = load<f32>(left + 4 * (row * rowStride + i * innerStride));
        const weight = f32x4.splat(factor * entry);
        const from = right + 4 * (i * columns + column);
        a = f32x4.add(a, f32x4.mul(weight, v128.load(from)));
        b = f32x4.add(b, f32x4.mul(weight, v128.load(from, 16)));
        c = f32x4.add(c, f32x4.mul(weight, v128.load(from, 32)));
        d = f32x4.add(d, f32x4.mul(weight, v128.load(from, 48)));
      }
      v128.store(sums, a);
      v128.store(sums, b, 16);
      v128.store(sums, c, 32);
      v128.store(sums, d, 48);
    }
  }
}
