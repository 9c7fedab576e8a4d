// The VCF and VCT solvers, for the position on the board.

import { computed, effect, signal } from "@preact/signals";
import type { Solution, SolveOptions } from "@queenstone/wasm/engine";
import { controller } from "../gomoku/study.js";
import { analysisWorker, shownKey, untilStale } from "./tasks.js";

export const SOLVE_SECONDS = 30;

interface Question {
  readonly key: string;
  readonly by: SolveOptions["by"];
  /** Absent during the search. */
  readonly solution?: Solution;
}

const worker = analysisWorker();
const latest = signal<Question | undefined>(undefined);

/** What was last asked, as long as the board shows that position. */
export const question = computed(() =>
  latest.value?.key === shownKey.value ? latest.value : undefined,
);

/** Without an argument, it stops the search. */
export function solveBy(by?: Question["by"]): void {
  latest.value = by && { key: shownKey.value, by };
}

effect(() => {
  const asked = question.value;
  if (!asked || asked.solution) return;
  const request = {
    record: controller.state.position.toRecord(),
    by: asked.by,
    timeMs: SOLVE_SECONDS * 1000,
  };
  return untilStale({
    run: (signal) => worker.run("solve", request, { signal }),
    onResult: (solution) => (latest.value = { ...asked, solution }),
    setWanted: (wanted) => solveBy(wanted ? asked.by : undefined),
  });
});
