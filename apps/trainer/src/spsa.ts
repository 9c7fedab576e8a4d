// Tunes the search's parameters by simultaneous perturbation stochastic approximation (SPSA). Each
// pair of games is between the present values moved one way at random and moved the opposite way,
// and the values then take a small step towards the winner.

import { Worker } from "node:worker_threads";
import { Random } from "@queenstone/core";
import { WorkerPool } from "@queenstone/wasm/internal";
import type { GamePairOptions, GamePairTasks, Parameters } from "./game-pair.js";

export const MAX_PAIRS = 1_000_000;
/** The pairs that share one set of values. It is fixed, so that threads do not change the result. */
const PAIRS_A_STEP = 16;
/** A perturbation is this share of a parameter's first value, and at least 2. */
const PERTURBATION = { share: 0.2, least: 2 };
/** The share of a perturbation that one won game moves a value by, falling linearly between these. */
const GAIN = { first: 0.03, last: 0.005 };

export interface SpsaState {
  readonly pairsPlayed: number;
  readonly values: Parameters;
}

export interface SpsaOptions extends GamePairOptions {
  readonly pairs: number;
  readonly seed: number;
  readonly threads: number;
}

/** Goes on from `state`, and reports a new one after each step. */
export async function tuneParameters(
  initial: Parameters,
  state: SpsaState,
  options: SpsaOptions,
  onStep: (state: SpsaState) => void,
): Promise<Parameters> {
  const { pairs, threads } = options;
  const pool = new WorkerPool<GamePairTasks>(
    () => new Worker(new URL("./game-pair-worker.js", import.meta.url), { workerData: options }),
    { size: threads },
  );
  let { pairsPlayed, values } = state;
  try {
    while (pairsPlayed < pairs) {
      const length = Math.min(PAIRS_A_STEP, pairs - pairsPlayed);
      const seeds = Array.from({ length }, (_, i) => options.seed * MAX_PAIRS + pairsPlayed + i);
      const perturbations = seeds.map((seed) => perturbationOf(initial, new Random(seed, [1])));
      const results = await Promise.all(
        perturbations.map((by, i) => {
          const sides = [1, -1].map((sign) => rounded(moved(values, by, sign)));
          return pool.run("pair", { seed: seeds[i]!, sides });
        }),
      );
      const gain = GAIN.first + ((GAIN.last - GAIN.first) * pairsPlayed) / pairs;
      values = perturbations.reduce((sum, by, i) => moved(sum, by, gain * results[i]!), values);
      pairsPlayed += length;
      onStep({ pairsPlayed, values });
    }
  } finally {
    pool.terminate();
  }
  return rounded(values);
}

function perturbationOf(initial: Parameters, random: Random): Parameters {
  const { share, least } = PERTURBATION;
  return mapValues(initial, (value) => Math.max(least, share * value) * (2 * random.below(2) - 1));
}

/** No value falls below 1, since a move that costs no depth would never end a line. */
function moved(values: Parameters, by: Parameters, times: number): Parameters {
  return mapValues(values, (value, name) => Math.max(1, value + times * by[name]!));
}

function rounded(values: Parameters): Parameters {
  return mapValues(values, Math.round);
}

function mapValues(values: Parameters, map: (value: number, name: string) => number): Parameters {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, map(value, name)]),
  );
}
