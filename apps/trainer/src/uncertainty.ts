// Fits each network's uncertainty to the errors that its finished score still makes. That output is
// linear in the hidden units, and must not change them, so it needs no backpropagation.

import { LeastSquares } from "./least-squares.js";
import { LAYOUT, Network } from "./network.js";
import type { Sample } from "./samples.js";
import { VARIANTS } from "./variants.js";
import { clampedWeight } from "./weights.js";

const { UNCERTAINTY_WEIGHTS, WEIGHT_COUNT } = LAYOUT;
/** With few samples, this keeps the weights near those that the fit started from. */
const RIDGE = 200;
/** Samples of much less weight than this may be sharper or calmer than usual, so they keep their old mean. */
const TYPICAL_SET = 2000;
/** Keeps one upset in a decided position from counting as a huge error. */
const LEAST_SLOPE = 0.025;

interface Miss {
  /** The place of the sample's network in the file. */
  readonly index: number;
  /** The hidden units, and a 1 for the bucket. They hold until the next miss. */
  readonly inputs: Float32Array;
  /** In logits. */
  readonly error: number;
  /** The uncertainty before the fit, where 1 is the usual one. */
  readonly predicted: number;
  readonly weight: number;
}

/** A network without samples stays as it is. */
export function fitUncertainty(
  weights: readonly Float32Array[],
  samples: readonly Sample[],
): Float32Array[] {
  const totals = weights.map(() => ({ error: 0, predicted: 0, weight: 0 }));
  for (const { index, error, predicted, weight } of missesOf(weights, samples)) {
    totals[index]!.error += weight * error;
    totals[index]!.predicted += weight * predicted;
    totals[index]!.weight += weight;
  }
  const usualErrors = totals.map(({ error, predicted, weight }) => {
    const trust = weight / (weight + TYPICAL_SET);
    return error / (trust * weight + (1 - trust) * Math.max(0, predicted));
  });
  const regressions = weights.map(() => new LeastSquares(WEIGHT_COUNT - UNCERTAINTY_WEIGHTS));
  for (const { index, inputs, error, predicted, weight } of missesOf(weights, samples)) {
    regressions[index]!.add(inputs, error / usualErrors[index]! - predicted, weight);
  }
  return weights.map((before, index) => {
    if (totals[index]!.error === 0) return before;
    const changes = regressions[index]!.solve(RIDGE);
    return before.map((weight, at) =>
      at < UNCERTAINTY_WEIGHTS
        ? weight
        : clampedWeight(weight + changes[at - UNCERTAINTY_WEIGHTS]!),
    );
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
    const { index } = slots[moves.length % slots.length]!;
    const before = weights[index]!.subarray(UNCERTAINTY_WEIGHTS);
    const predicted = inputs.reduce((total, input, at) => total + input * before[at]!, 1);
    yield { index, inputs, error, predicted, weight: 4 * slope };
  }
}
