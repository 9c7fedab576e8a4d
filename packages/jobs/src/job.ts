import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";
import type { CountOptions } from "@queenstone/core/queens";
import type { Implementation } from "./implementations.js";
import type { Progress, Shard } from "./ledger.js";

export const MAX_THREADS = 256;
export const MAX_SHARDS = 1_000_000;

export interface CountJob extends CountOptions {
  /** `wasm` by default. */
  readonly impl?: Implementation;
  /** How many threads count at once. By default all cores, if the count is long enough to gain. */
  readonly threads?: number;
  /** Counts only this part, whose total is then its share. */
  readonly shard?: Shard;
  /** A file that keeps the count as it goes, and from which the same call resumes. */
  readonly checkpoint?: string;
  /** Stops the count, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

function refuse(option: string, wanted: string, value: unknown): never {
  throw new QueenstoneError("INVALID_OPTION", `${option} must be ${wanted}, not ${quote(value)}`);
}

function checkWhole(option: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  refuse(option, `a whole number from 1 to ${most}`, value);
}

export function checkJob(job: CountJob): void {
  if (typeof job !== "object" || job === null) refuse("the options", "an object", job);
  const { threads = 1, shard, checkpoint, unique, signal, onProgress } = job;
  checkWhole("threads", threads, MAX_THREADS);
  if (shard !== undefined) {
    checkWhole("the number of shards", shard?.of, MAX_SHARDS);
    checkWhole("a shard's index", shard.index, shard.of);
    if (unique && shard.of > 1) {
      throw new QueenstoneError(
        "INVALID_OPTION",
        "a shard has no unique count; ask for that when merging",
      );
    }
  }
  if (checkpoint !== undefined && (typeof checkpoint !== "string" || checkpoint === "")) {
    refuse("checkpoint", "a file's name", checkpoint);
  }
  if (signal && !(signal instanceof AbortSignal)) refuse("signal", "an AbortSignal", signal);
  if (onProgress && typeof onProgress !== "function")
    refuse("onProgress", "a function", onProgress);
}
