import type { Puzzle } from "@queenstone/core/queens";
import { Runner } from "../errands.js";

export const RACERS = ["backtrack", "bitboard", "symmetric", "wasm-scalar", "wasm"] as const;
export type Racer = (typeof RACERS)[number];

export type Errand =
  | { readonly kind: "list"; readonly n: number; readonly unique: boolean }
  | { readonly kind: "complete"; readonly puzzle: Puzzle }
  | { readonly kind: "time"; readonly n: number; readonly racer: Racer };

/** Solutions one after another, n columns each. */
export interface Listing {
  readonly columns: Uint8Array;
  /** False if there are more. */
  readonly whole: boolean;
}

export interface Lap {
  readonly racer: Racer;
  readonly n: number;
  readonly ms: number;
  readonly total: number;
}

const runner = new Runner<Errand>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export function runErrand<Result>(errand: Errand, signal: AbortSignal): Promise<Result> {
  return runner.runOrEnd(errand, signal);
}
