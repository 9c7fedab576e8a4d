// The live analysis of the position on the board.

import { computed, effect, signal } from "@preact/signals";
import type { Analysis } from "@queenstone/wasm/engine";
import { controller } from "../gomoku/study.js";
import { tab, view } from "../page-state.js";
import { preferences, threads } from "../preferences.js";
import { shownMistake } from "./review.js";
import { analysisWorker, shownKey, untilStale } from "./tasks.js";

const worker = analysisWorker();

/** The visitor's switch. It stays on from one position to the next. */
export const live = signal(true);
/** The line whose moves are drawn on the board. */
export const chosenLine = signal(0);
/** On the other tabs, the engine neither works nor marks the board. */
export const engineIsShown = computed(() => view.value === "analyse" && tab.value === "engine");

const lineCount = computed(() => preferences.value.lines);
const found = signal<{ key: string; analysis: Analysis } | undefined>(undefined);

/** The latest analysis of the position that is shown. It stays after Stop. */
export const analysis = computed(() =>
  found.value?.key === shownKey.value ? found.value.analysis : undefined,
);

effect(() => {
  const key = shownKey.value;
  const { position } = controller.state;
  // The review knows how the game went on, so where it blames a move, its verdict stands alone.
  if (!engineIsShown.value || !live.value || position.ending || shownMistake.value) return;
  chosenLine.value = 0;
  const onUpdate = (latest: Analysis): void => {
    found.value = { key, analysis: latest };
  };
  const request = { record: position.toRecord(), lines: lineCount.value, threads: threads.value };
  return untilStale({
    run: (signal) => worker.run("analyze", request, { signal, onUpdate }),
    onResult: onUpdate,
    setWanted: (wanted) => (live.value = wanted),
  });
});
