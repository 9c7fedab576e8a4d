import type { Random } from "@queenstone/core";
import { LAYOUT, type Losses, Network } from "./network.js";
import { Optimizer } from "./optimizer.js";
import type { Samples } from "./samples.js";
import { fitUncertainty } from "./uncertainty.js";
import { VARIANTS } from "./variants.js";

/** A step of the optimizer takes as long as some hundred samples, so large sets get large batches. */
const BATCH = { least: 256, most: 2048, inAnEpoch: 1000 };
/** The validation set is the end of each variant's samples, so training never sees its games. */
const VALIDATION_SHARE = 0.02;
/** The rate rises over this share of the steps, while Adam knows little of the gradients' sizes. */
const WARM_UP_SHARE = 0.02;
/** The uncertainty has few weights, so this many samples are enough for it. */
const UNCERTAINTY_SAMPLES = 500_000;

export interface FitOptions {
  readonly epochs: number;
  /** The learning rate at the start. It falls linearly to 0. */
  readonly rate: number;
  readonly random: Random;
  readonly onEpoch: (training: Losses, validation: Losses) => void;
}

/**
 * Fits the networks' scores to the samples' values, their policies to the best moves, and last their
 * uncertainties. A network without samples stays as it is, since nothing would check what the shared
 * part does to it.
 */
export function fit(
  start: readonly Float32Array[],
  samples: Samples,
  { epochs, rate, random, onEpoch }: FitOptions,
): Float32Array[] {
  const optimizer = new Optimizer(start);
  const networks = VARIANTS.map((variant) => new Network(variant));
  const backpropagate = (batch: readonly number[], losses: Losses): Network => {
    const network = networks[samples.variantAt(batch[0]!)]!;
    for (const { index, weights, gradients } of network.slots) {
      optimizer.writeWeights(index, weights);
      gradients.fill(0);
    }
    for (const index of batch) network.backpropagate(samples.at(index), losses);
    return network;
  };

  const all = Array.from({ length: samples.length }, (_, index) => index);
  const groups = byVariant(all, samples);
  const validationSet = groups.flatMap((group) =>
    group.splice(Math.ceil(group.length * (1 - VALIDATION_SHARE))),
  );
  const trainingSet = groups.flat();
  for (let epoch = 0; epoch < epochs; epoch++) {
    const [training, validation] = [noLosses(), noLosses()];
    const batches = shuffle(batchesOf(shuffle(trainingSet, random), samples), random);
    for (const [index, batch] of batches.entries()) {
      const done = (epoch + (index + 0.5) / batches.length) / epochs;
      optimizer.step(
        backpropagate(batch, training),
        rate * Math.min(done / WARM_UP_SHARE, 1 - done),
      );
    }
    for (const batch of batchesOf(validationSet, samples)) backpropagate(batch, validation);
    onEpoch(training, validation);
  }

  const slots = networks.flatMap((network, variant) =>
    groups[variant]!.length > 0 ? network.slots : [],
  );
  const fitted = start.map((before, index) => {
    if (!slots.some((slot) => slot.index === index)) return before;
    const weights = new Float32Array(LAYOUT.WEIGHT_COUNT);
    optimizer.writeWeights(index, weights);
    return weights;
  });
  const stride = Math.ceil(trainingSet.length / UNCERTAINTY_SAMPLES);
  const chosen = trainingSet.filter((_, at) => at % stride === 0);
  return fitUncertainty(
    fitted,
    chosen.map((index) => samples.at(index)),
  );
}

/** Fisher-Yates, in place. */
export function shuffle<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
  return items;
}

function noLosses(): Losses {
  return { value: 0, values: 0, policy: 0, policies: 0 };
}

function byVariant(indices: readonly number[], samples: Samples): number[][] {
  return VARIANTS.map((_, variant) =>
    indices.filter((index) => samples.variantAt(index) === variant),
  );
}

/** A batch is of one variant, since a kernel's tables serve one. */
function batchesOf(indices: readonly number[], samples: Samples): number[][] {
  const wanted = Math.round(samples.length / BATCH.inAnEpoch);
  const size = Math.max(BATCH.least, Math.min(wanted, BATCH.most));
  return byVariant(indices, samples).flatMap((alike) => {
    const length = Math.ceil(alike.length / size);
    return Array.from({ length }, (_, batch) => alike.slice(batch * size, (batch + 1) * size));
  });
}
