import type { QueensCounter } from "@queenstone/core/queens";
import { backtrack, bitboard, solutions, solve, symmetric } from "@queenstone/solver/queens";
import { wasm, wasmScalar } from "@queenstone/wasm/queens";
import { serveErrands } from "../errands.js";
import type { Errand, Lap, Listing, Racer } from "./errands.js";

const COUNTERS: Readonly<Record<Racer, QueensCounter>> = {
  backtrack,
  bitboard,
  symmetric,
  "wasm-scalar": wasmScalar,
  wasm,
};
/** Up to this n every solution is listed, and beyond it only the first few. */
const LISTED_WHOLE = 14;
const FIRST_FEW = 2000;
/** A browser's clock is coarse, so quick counts are repeated for this long. The best lap counts. */
const LAP_MS = 15;
const LAPS = { most: 4, untilMs: 300 };

const COMPLETE_MS = 20_000;

serveErrands<Errand>((errand) => {
  if (errand.kind === "list") return list(errand.n, errand.unique);
  if (errand.kind === "time") return time(errand.racer, errand.n);
  return solve(errand.puzzle, { seed: Math.floor(Math.random() * 2 ** 32), timeMs: COMPLETE_MS });
});

function list(n: number, unique: boolean): Listing {
  const columns: number[] = [];
  for (const solution of solutions(n, { unique })) {
    if (n > LISTED_WHOLE && columns.length === n * FIRST_FEW)
      return { columns: Uint8Array.from(columns), whole: false };
    columns.push(...solution);
  }
  return { columns: Uint8Array.from(columns), whole: true };
}

function time(racer: Racer, n: number): Lap {
  const end = performance.now() + LAPS.untilMs;
  let ms = Infinity;
  let total = 0;
  for (let lap = 0; lap < LAPS.most && performance.now() < end; lap++) {
    const start = performance.now();
    let counts = 0;
    for (; counts === 0 || performance.now() - start < LAP_MS; counts++)
      total = Number(COUNTERS[racer].count(n).total);
    ms = Math.min(ms, (performance.now() - start) / counts);
  }
  return { racer, n, ms, total };
}
