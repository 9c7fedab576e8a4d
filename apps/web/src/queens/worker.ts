// The entry of the queens worker, which lists, completes and times.

import type { Puzzle, QueensCounter } from "@queenstone/core/queens";
import {
  backtrack,
  bitboard,
  type Solved,
  solutions,
  solve,
  symmetric,
} from "@queenstone/solver/queens";
import { serveTasks } from "@queenstone/wasm/internal";
import { wasm, wasmScalar } from "@queenstone/wasm/queens";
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

/** Solutions one after another, n columns each. */
export interface Listing {
  readonly columns: Uint8Array;
  /** False if there are more. */
  readonly whole: boolean;
}

export interface Timing {
  readonly implementation: Implementation;
  readonly n: number;
  readonly ms: number;
  readonly total: number;
}

/** Up to this n every solution is listed, and beyond it only the first few. */
const LISTED_WHOLE = 14;
const FIRST_FEW = 2000;
/** A browser's clock is coarse, so quick counts are repeated for this long. The best sample counts. */
const SAMPLE_MS = 15;
const SAMPLES = { most: 4, untilMs: 300 };

const COMPLETE_MS = 20_000;

const tasks = { list, time, complete };
export type QueensTasks = typeof tasks;

serveTasks(tasks);

function complete(puzzle: Puzzle): Solved {
  return solve(puzzle, { seed: Math.floor(Math.random() * 2 ** 32), timeMs: COMPLETE_MS });
}

function list({ n, unique }: { n: number; unique: boolean }): Listing {
  const columns: number[] = [];
  for (const solution of solutions(n, { unique })) {
    if (n > LISTED_WHOLE && columns.length === n * FIRST_FEW)
      return { columns: Uint8Array.from(columns), whole: false };
    columns.push(...solution);
  }
  return { columns: Uint8Array.from(columns), whole: true };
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
