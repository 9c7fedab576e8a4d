import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { QueenstoneError } from "@queenstone/core";
import { countFundamental, quote } from "@queenstone/core/internal";
import type { CountOptions, CountPlan, QueensCount } from "@queenstone/core/queens";
import { Crew } from "./crew.js";
import { type Implementation, loadCounter } from "./implementations.js";
import { countShare, createClaims } from "./shares.js";
import { type Progress, Tally } from "./tally.js";

export const MAX_THREADS = 256;

export interface CountJob extends CountOptions {
  /** `wasm` by default. */
  readonly impl?: Implementation;
  /** How many threads count at once. By default all cores, if the count is long enough to gain. */
  readonly threads?: number;
  /** Stops the count, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface JobResult extends QueensCount {
  /** How many threads were set to count at once. */
  readonly threads: number;
}

/** The calling thread counts for this long between turns of its event loop. */
const SLICE_MS = 10;
/** After this long a worker takes its place. Until then, starting one costs a felt part. */
const HAND_OVER_MS = 1000;
/** A worker needs some 50 ms to start, so less work than this is not worth sharing. */
const WORTH_SHARING_MS = 150;

/** Counts the solutions for n, and keeps the event loop turning meanwhile. */
export async function countQueens(n: number, job: CountJob = {}): Promise<JobResult> {
  checkJob(job);
  const { impl = "wasm", signal } = job;
  const plan = (await loadCounter(impl)).plan(n);
  signal?.throwIfAborted();

  const tally = new Tally(plan.units, job.onProgress);
  const abort = (): void => tally.fail(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    const { total, threads } = await leadCount(impl, n, plan, job.threads, tally);
    return job.unique ? { total, unique: countFundamental(n, total), threads } : { total, threads };
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}

/** Counts here, brings in workers when they are due, and ends them. */
async function leadCount(
  impl: Implementation,
  n: number,
  plan: CountPlan,
  askedThreads: number | undefined,
  tally: Tally,
): Promise<JobResult> {
  const claims = createClaims();
  const most = Math.max(1, Math.min(askedThreads ?? availableParallelism(), plan.units));
  let threads = askedThreads === undefined ? 1 : most;
  const crew = new Crew({ impl, n, claims }, tally);

  try {
    const start = performance.now();
    for (let elapsed = 0; !tally.settled; elapsed = performance.now() - start) {
      const remaining = elapsed / tally.fraction - elapsed;
      if (remaining > WORTH_SHARING_MS) threads = most;
      const handingOver = elapsed > HAND_OVER_MS;
      crew.growTo(handingOver ? threads : threads - 1);
      if (handingOver) break;
      const share = countShare(plan, claims, SLICE_MS);
      tally.add(share);
      if (share.units === 0 || tally.settled) break;
      await nextTurn();
    }
    return { total: await tally.total, threads };
  } finally {
    crew.dismiss();
  }
}

function checkJob(job: CountJob): void {
  const refuse = (option: string, wanted: string, value: unknown): never => {
    throw new QueenstoneError("INVALID_OPTION", `${option} must be ${wanted}, not ${quote(value)}`);
  };
  if (typeof job !== "object" || job === null) refuse("the options", "an object", job);
  const { threads = 1, signal, onProgress } = job;
  if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS) {
    refuse("threads", `a whole number from 1 to ${MAX_THREADS}`, threads);
  }
  if (signal && !(signal instanceof AbortSignal)) refuse("signal", "an AbortSignal", signal);
  if (onProgress && typeof onProgress !== "function")
    refuse("onProgress", "a function", onProgress);
}
