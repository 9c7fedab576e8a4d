// Finds a run of solutions by their numbers, on the queens worker.

import type { QueenstoneError } from "@queenstone/core";
import { solutions as plainSolutions, symmetric } from "@queenstone/solver/queens";
import { wasm } from "@queenstone/wasm/queens";
import { solutions as wasmSolutions } from "@queenstone/wasm/solutions";

interface PageRequest {
  readonly n: number;
  readonly unique: boolean;
  /** The number of the first solution, from 1. */
  readonly first: number;
  readonly length: number;
}

export interface SolutionPage extends PageRequest {
  /** There are fewer than were asked for if the page goes past `last`. */
  readonly solutions: readonly (readonly number[])[];
  /** The highest number that can be shown. */
  readonly last: number;
  /** Whether `last` is the number of all solutions. */
  readonly isCounted: boolean;
}

/**
 * Each method counts boards up to `countsUpTo`, and skips at most `reach` solutions of larger ones.
 * That keeps the wait for any page to about a second.
 */
const WITH_SIMD = { counter: wasm, list: wasmSolutions, countsUpTo: 16, reach: 1_000_000 };
const WITHOUT_SIMD = { counter: symmetric, list: plainSolutions, countsUpTo: 14, reach: 5000 };

export function solutionPage(request: PageRequest): SolutionPage {
  try {
    return pageBy(WITH_SIMD, request);
  } catch (error) {
    if ((error as QueenstoneError).code !== "WASM_UNSUPPORTED") throw error;
    return pageBy(WITHOUT_SIMD, request);
  }
}

function pageBy(method: typeof WITH_SIMD, request: PageRequest): SolutionPage {
  const { n, unique, first, length } = request;
  const count = n <= method.countsUpTo ? method.counter.count(n, { unique }) : undefined;
  const last = count ? Number(unique ? count.unique : count.total) : method.reach;
  const wanted = Math.min(length, last - first + 1);
  const solutions: number[][] = [];
  // Even an empty page starts a listing, which shows whether this method works here.
  for (const solution of method.list(n, { unique, skip: wanted > 0 ? first - 1 : 0 })) {
    if (solutions.length >= wanted) break;
    solutions.push(solution);
  }
  return { ...request, solutions, last, isCounted: count !== undefined };
}
