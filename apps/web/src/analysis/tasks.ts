// What the live analysis, the solvers and the review share: their workers, and when a task is stale.

import { computed } from "@preact/signals";
import type { GameRecord } from "@queenstone/core/gomoku";
import { WorkerPool } from "@queenstone/wasm/internal";
import { startGomokuWorker, studyState } from "../gomoku/study.js";
import type { AnalysisTasks } from "../gomoku/worker.js";
import { showWorkerFailure } from "../notices.js";

/** A worker's memory is given back after it has had no task for this long. */
const IDLE_MS = 60_000;

/** Each kind of task has its own, since the live analysis never ends by itself. */
export function analysisWorker(): WorkerPool<AnalysisTasks> {
  return new WorkerPool<AnalysisTasks>(startGomokuWorker, { idleMs: IDLE_MS });
}

export function keyOf({ size, rule, setup, first, moves }: Omit<GameRecord, "result">): string {
  return JSON.stringify({ size, rule, setup, first, moves });
}

export const shownKey = computed(() => keyOf(studyState.value.position));

interface Task<Result> {
  readonly run: (signal: AbortSignal) => Promise<Result>;
  readonly onResult: (result: Result) => void;
  /** Switches the task off after a failure, and on for another try. */
  readonly setWanted: (wanted: boolean) => void;
}

/** Runs a task until the effect that started it runs again. */
export function untilStale<Result>({ run, onResult, setWanted }: Task<Result>): () => void {
  const stale = new AbortController();
  run(stale.signal).then(
    (result) => stale.signal.aborted || onResult(result),
    (error) => {
      if (stale.signal.aborted) return;
      setWanted(false);
      showWorkerFailure(error, () => setWanted(true));
    },
  );
  return () => stale.abort();
}
