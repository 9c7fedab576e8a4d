// Fits each network's uncertainty to the errors that its finished score still makes. That output is
// linear in the hidden units, and must not change them, so it needs no backpropagation.

import { LeastSquares } from "./least-squares.js";
import { LAYOUT, Network } from "./network.js";
import type { Sample } from "./samples.js";
import { VARIANTS } from "./variants.js";
import { clampedWeight } from "./weights.js";

const { UNCERTAINTY_WEIGHTS, WEIGHT_COUNT } = LAYOUT;
/** With few samples, this keeps the uncertainty near the usual one. */
const RIDGE = 10;
/** Keeps one upset in a decided position from counting as a huge error. */
const LEAST_SLOPE = 0.025;

interface Miss {
  /** The place of the sample's network in the file. */
  readonly index: number;
  /** The hidden units, and a 1 for the bucket. They hold until the next miss. */
  readonly inputs: Float32Array;
  /** In logits. */
  readonly error: number;
  readonly weight: number;
}

/** A network without samples stays as it is. */
export function fitUncertainty(
  weights: readonly Float32Array[],
  samples: readonly Sample[],
): Float32Array[] {
  const totals = weights.map(() => ({ error: 0, weight: 0 }));
  for (const { index, error, weight } of missesOf(weights, samples)) {
    totals[index]!.error += weight * error;
    totals[index]!.weight += weight;
  }
  const usualErrors = totals.map(({ error, weight }) => error / weight);
  const regressions = weights.map(() => new LeastSquares(WEIGHT_COUNT - UNCERTAINTY_WEIGHTS));
  for (const { index, inputs, error, weight } of missesOf(weights, samples)) {
    regressions[index]!.add(inputs, error / usualErrors[index]! - 1, weight);
  }
  return weights.map((before, index) => {
    if (totals[index]!.error === 0) return before;
    const solution = regressions[index]!.solve(RIDGE);
    const after = before.slice();
    after.set(solution.map(clampedWeight), UNCERTAINTY_WEIGHTS);
    return after;
  });
}

function* missesOf(weights: readonly Float32Array[], samples: readonly Sample[]): Generator<Miss> {
  const networks = VARIANTS.map((variant) => new Network(variant));
  for (const slot of networks.flatMap(({ slots }) => slots)) slot.weights.set(weights[slot.index]!);
  const inputs = new Float32Array(WEIGHT_COUNT - UNCERTAINTY_WEIGHTS);
  for (const { variant, moves, value } of samples) {
    if (value === undefined) continue;
    const network = networks[variant]!;
    const { slots, units, kernel } = network;
    const chance = 1 / (1 + Math.exp(-network.logit(moves)));
    inputs.fill(0).set(units);
    inputs[units.length + kernel.threatBucket()] = 1;
    // A proven value has no logit, so the sigmoid's slope converts the difference.
    const slope = chance * (1 - chance);
    const error = Math.abs(value - chance) / Math.max(slope, LEAST_SLOPE);
    yield { index: slots[moves.length % slots.length]!.index, inputs, error, weight: 4 * slope };
  }
}
