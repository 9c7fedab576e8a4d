// The entry of the queens worker, which lists, completes and times.

import type { Puzzle, QueensCounter } from "@queenstone/core/queens";
import { backtrack, bitboard, type Solved, solve, symmetric } from "@queenstone/solver/queens";
import { serveTasks } from "@queenstone/wasm/internal";
import { wasm, wasmScalar } from "@queenstone/wasm/queens";
import { solutionPage } from "./solution-pages.js";
import type { QueensDictionary } from "./text/en.js";

/** The race has the counters that the page's text describes. */
export type Implementation = keyof QueensDictionary["implementations"];

const COUNTERS: Readonly<Record<Implementation, QueensCounter>> = {
  backtrack,
  bitboard,
  symmetric,
  "wasm-scalar": wasmScalar,
  wasm,
};

export interface Timing {
  readonly implementation: Implementation;
  readonly n: number;
  readonly ms: number;
  readonly total: number;
}

/** A browser's clock is coarse, so quick counts are repeated for this long. The best sample counts. */
const SAMPLE_MS = 15;
const SAMPLES = { most: 4, untilMs: 300 };

const COMPLETE_MS = 20_000;

const tasks = { list: solutionPage, time, complete };
export type QueensTasks = typeof tasks;

serveTasks(tasks);

function complete(puzzle: Puzzle): Solved {
  return solve(puzzle, { seed: Math.floor(Math.random() * 2 ** 32), timeMs: COMPLETE_MS });
}

function time({ implementation, n }: Pick<Timing, "implementation" | "n">): Timing {
  const end = performance.now() + SAMPLES.untilMs;
  let ms = Infinity;
  let total = 0;
  for (let sample = 0; sample < SAMPLES.most && performance.now() < end; sample++) {
    const start = performance.now();
    let counts = 0;
    for (; counts === 0 || performance.now() - start < SAMPLE_MS; counts++)
      total = Number(COUNTERS[implementation].count(n).total);
    ms = Math.min(ms, (performance.now() - start) / counts);
  }
  return { implementation, n, ms, total };
}
