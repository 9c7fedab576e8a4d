import { Random } from "@queenstone/core";
import { expect, test } from "vitest";
import { Muon } from "../src/muon.js";
import { LAYOUT, orthogonalized } from "../src/network.js";

const SHAPES = [
  [LAYOUT.INPUTS, LAYOUT.HIDDEN],
  [LAYOUT.HIDDEN, LAYOUT.SECOND_HIDDEN],
  [LAYOUT.HIDDEN, LAYOUT.POLICY_INPUTS],
];

const matrixOf = (rows, columns, entry) =>
  Float32Array.from({ length: rows * columns }, (_, at) =>
    entry(Math.floor(at / columns), at % columns),
  );
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** The vectors of the discrete cosine transform, which are orthonormal. */
const cosine = (length, k, at) =>
  Math.sqrt((k === 0 ? 1 : 2) / length) * Math.cos((Math.PI * (at + 0.5) * k) / length);

test.each(SHAPES)(
  "a matrix of %i by %i keeps its singular vectors, and gets singular values near 1",
  (rows, columns) => {
    const parts = [40, 9, 3, 1].map((value, k) => ({
      value,
      outer: matrixOf(rows, columns, (y, x) => cosine(rows, k + 2, y) * cosine(columns, 3 * k, x)),
    }));
    const matrix = parts[0].outer.map((_, at) =>
      parts.reduce((sum, { value, outer }) => sum + value * outer[at], 0),
    );
    const result = orthogonalized(matrix, columns);
    const values = parts.map(({ outer }) => dot(result, outer));
    for (const value of values) expect(Math.abs(value - 1)).toBeLessThan(0.35);
    // Nothing is left in any other direction.
    expect(dot(result, result)).toBeCloseTo(dot(values, values), 3);
  },
);

test("a matrix of zeros stays as it is", () => {
  expect(orthogonalized(new Float32Array(256), 16)).toEqual(new Float32Array(256));
});

test("Muon finds the minimum of a loss that is far steeper in some rows than in others", () => {
  const [rows, columns, steps] = [32, 16, 400];
  const random = new Random(1);
  const target = matrixOf(rows, columns, () => random.fraction() - 0.5);
  const steepness = matrixOf(rows, columns, (y) => 1 + 3 * y);
  const matrix = new Float32Array(rows * columns);
  const muon = new Muon(matrix, columns);
  const errors = () => matrix.map((value, at) => value - target[at]);
  for (let step = 0; step < steps; step++) {
    const gradients = errors().map((error, at) => error * steepness[at]);
    muon.step(gradients, 0.1 * (1 - step / steps));
  }
  expect(Math.max(...errors().map(Math.abs))).toBeLessThan(0.01);
});
