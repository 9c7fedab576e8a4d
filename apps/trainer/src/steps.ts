// The two steps of a round of training, from files to a file.

import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Random } from "@queenstone/core";
import {
  describeFileError,
  Failure,
  progressBar,
  readLimited,
  replaceFile,
} from "@queenstone/terminal";
import { fit } from "./fit.js";
import type { Losses } from "./network.js";
import { type PlayOptions, playGames } from "./parallel-play.js";
import { Samples } from "./samples.js";
import { encodeWeights, loadWeights, SHIPPED_WEIGHTS, untrainedWeights } from "./weights.js";

export const UNTRAINED = "untrained";
const MAX_SAMPLE_BYTES = 512 * 2 ** 20;

export interface StepOptions {
  readonly out: string;
  /** A file or `UNTRAINED`. The shipped weights are the default. */
  readonly weights?: string;
  readonly seed: number;
}

export async function playStep(options: StepOptions & Omit<PlayOptions, "weights">): Promise<void> {
  const { games, out } = options;
  const weights = encodeWeights(await startingWeights(options));
  const save = saverFor(out);
  const bar = progressBar();
  const { file, games: kept } = await playGames(
    { ...options, weights },
    MAX_SAMPLE_BYTES,
    (finished) => {
      bar.update(finished / games, `${finished} games`);
    },
  );
  bar.stop();
  save(file);
  if (kept < games) console.log(`stopped after ${kept} games, since the file is full`);
  console.log(`${new Samples().add(file, out).length} samples in ${out}`);
}

/** `rate` is in millionths. */
export async function fitStep(
  paths: readonly string[],
  options: StepOptions & { readonly epochs: number; readonly rate: number },
): Promise<void> {
  const start = await startingWeights(options);
  const save = saverFor(options.out);
  const samples = new Samples();
  for (const path of paths) samples.add(await readLimited(path, MAX_SAMPLE_BYTES), path);
  if (samples.length === 0) throw new Failure("the files hold no samples");
  const mean = (sum: number, count: number): string =>
    count ? (sum / count).toFixed(4) : "unknown";
  const show = ({ value, values, policy, policies }: Losses): string =>
    `value ${mean(value, values)}, policy ${mean(policy, policies)}`;
  const weights = fit(start, samples, {
    epochs: options.epochs,
    rate: options.rate / 1e6,
    random: new Random(options.seed),
    onEpoch: (training, validation) =>
      console.log(`loss: ${show(training)}; held out: ${show(validation)}`),
  });
  save(encodeWeights(weights));
  console.log(`weights from ${samples.length} samples in ${options.out}`);
}

export async function startingWeights({
  weights = SHIPPED_WEIGHTS,
  seed,
}: Omit<StepOptions, "out">): Promise<Float32Array[]> {
  return weights === UNTRAINED ? untrainedWeights(new Random(seed)) : loadWeights(weights);
}

/** Makes the file's folder at once, so that a bad path is refused before the work and not after it. */
export function saverFor(out: string): (content: Uint8Array | string) => void {
  const writing = (act: () => unknown): void => {
    try {
      act();
    } catch (error) {
      throw new Failure(`cannot write ${out}: ${describeFileError(error)}`);
    }
  };
  writing(() => {
    mkdirSync(dirname(out), { recursive: true });
    accessSync(dirname(out), constants.W_OK);
  });
  if (out === "" || statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`cannot write ${out || '""'}: it is a folder`);
  }
  return (content) => writing(() => replaceFile(out, content));
}
