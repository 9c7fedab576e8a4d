// The review of the game on the main line.

import { computed, effect, signal } from "@preact/signals";
import { type GameRecord, placedMovesOf } from "@queenstone/core/gomoku";
import { endOf, isOnMainLine, nodeAtMove, recordTo } from "@queenstone/play/study";
import type { Review } from "@queenstone/wasm/engine";
import { attempt, controller, studyState } from "../gomoku/study.js";
import { view } from "../page-state.js";
import { analysisWorker, keyOf, untilStale } from "./tasks.js";

const worker = analysisWorker();

export const mainRecord = computed((): GameRecord => {
  const { tree, rule } = studyState.value.study;
  return { ...recordTo(tree, endOf(tree)), rule };
});

const gameKey = computed(() => keyOf(mainRecord.value));
const reviewed = signal<{ key: string; review: Review } | undefined>(undefined);
const wantedKey = signal<string | undefined>(undefined);

export const review = computed(() =>
  reviewed.value?.key === gameKey.value ? reviewed.value.review : undefined,
);
export const reviewing = computed(() => wantedKey.value === gameKey.value);
/** Unknown until the review is complete. */
export const mistakes = computed(() =>
  review.value?.complete ? review.value.moves.filter(({ blamed }) => blamed) : undefined,
);

/** How many of the game's moves are shown, unless the board shows something else. */
export const shownPly = computed(() => {
  const { study, line } = studyState.value;
  const isOfGame =
    isOnMainLine(study.cursor) &&
    keyOf({ ...line, moves: mainRecord.value.moves }) === gameKey.value;
  return isOfGame ? line.moves.length : undefined;
});

/** The mistake that was made in the position that is shown. */
export const shownMistake = computed(() =>
  mistakes.value?.find(({ move }) => move - 1 === shownPly.value),
);

export function setReviewing(wanted: boolean): void {
  wantedKey.value = wanted ? gameKey.value : undefined;
}

export function showPly(ply: number): void {
  attempt(() => controller.goTo(nodeAtMove(controller.state.study.tree, ply)));
}

effect(() => {
  if (!reviewing.value) return;
  const key = gameKey.value;
  const onUpdate = (latest: Review): void => {
    reviewed.value = { key, review: latest };
  };
  const record = mainRecord.peek();
  return untilStale({
    async run(signal) {
      const placed = record.moves.length > 0 ? placedMovesOf(controller.state.study.tree) : 0;
      return worker.run("review", { record, placed }, { signal, onUpdate });
    },
    onResult() {
      setReviewing(false);
      const losing = mistakes.value?.find(({ verdict }) => verdict === "losing");
      if (losing && view.value === "analyse" && controller.state.atEnd) showPly(losing.move - 1);
    },
    setWanted: setReviewing,
  });
});
