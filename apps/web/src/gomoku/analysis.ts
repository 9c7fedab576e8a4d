// The live analysis of the position on the board, and the review of the whole game.

import { computed, effect, signal } from "@preact/signals";
import { type GameRecord, placedMovesOf } from "@queenstone/core/gomoku";
import type { Analysis, Review } from "@queenstone/wasm/engine";
import { WorkerPool } from "@queenstone/wasm/internal";
import { showError } from "../notices.js";
import { view } from "../page-state.js";
import { preferences } from "../preferences.js";
import { controller, gameState, startGomokuWorker } from "./game.js";
import type { AnalysisTasks } from "./worker.js";

// Each has a worker of its own, since the live analysis never ends by itself.
const analysisWorker = new WorkerPool<AnalysisTasks>(startGomokuWorker);
const reviewWorker = new WorkerPool<AnalysisTasks>(startGomokuWorker);

/** The visitor's switch. It stays on from one position to the next. */
export const live = signal(true);
/** The line whose moves are drawn on the board. */
export const chosenLine = signal(0);

function keyOf({ size, rule, setup, first, moves }: Omit<GameRecord, "result">): string {
  return JSON.stringify({ size, rule, setup, first, moves });
}

const shownKey = computed(() => keyOf(gameState.value.position));
const gameKey = computed(() => keyOf(gameState.value.record));
const lineCount = computed(() => preferences.value.lines);
const found = signal<{ key: string; analysis: Analysis } | undefined>(undefined);
const reviewed = signal<{ key: string; review: Review } | undefined>(undefined);
const reviewWanted = signal<string | undefined>(undefined);

/** The latest analysis of the position that is shown. It stays after Stop. */
export const analysis = computed(() =>
  found.value?.key === shownKey.value ? found.value.analysis : undefined,
);
export const review = computed(() =>
  reviewed.value?.key === gameKey.value ? reviewed.value.review : undefined,
);
export const reviewing = computed(() => reviewWanted.value === gameKey.value);
/** Unknown until the review is complete. */
export const mistakes = computed(() =>
  review.value?.complete ? review.value.moves.filter(({ blamed }) => blamed) : undefined,
);

/** The mistake that was made in the position that is shown. */
export const shownMistake = computed(() => {
  const { at, variation } = gameState.value;
  return variation.length === 0 ? mistakes.value?.find(({ move }) => move - 1 === at) : undefined;
});

export function setReviewing(wanted: boolean): void {
  reviewWanted.value = wanted ? gameKey.value : undefined;
}

/** Runs a task until the effect that started it runs again. */
function untilStale(
  run: (signal: AbortSignal) => Promise<unknown>,
  onEnd?: () => void,
): () => void {
  const stale = new AbortController();
  run(stale.signal)
    .catch((error) => stale.signal.aborted || showError((text) => text.computerFailed, error))
    .then(() => stale.signal.aborted || onEnd?.());
  return () => stale.abort();
}

effect(() => {
  const [key, lines] = [shownKey.value, lineCount.value];
  const game = controller.state.position;
  const wanted = view.value === "analyse" && live.value && !game.ending;
  if (!wanted) return;
  chosenLine.value = 0;
  const onUpdate = (latest: Analysis): void => {
    found.value = { key, analysis: latest };
  };
  const request = { record: game.toRecord(), lines };
  return untilStale((signal) =>
    analysisWorker.run("analyze", request, { signal, onUpdate }).then(onUpdate),
  );
});

effect(() => {
  if (!reviewing.value) return;
  const key = gameKey.value;
  const onUpdate = (latest: Review): void => {
    reviewed.value = { key, review: latest };
  };
  const { record, phase } = controller.state;
  const request = { record, placed: placedMovesOf(phase ?? record) };
  return untilStale(
    (signal) => reviewWorker.run("review", request, { signal, onUpdate }),
    () => {
      setReviewing(false);
      const losing = mistakes.value?.find(({ verdict }) => verdict === "losing");
      if (losing && view.value === "analyse" && !controller.state.browsing)
        controller.goTo(losing.move - 1);
    },
  );
});
