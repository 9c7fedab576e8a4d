// What the engine says of the board: the live lines, and the review of the whole game.

import { computed, effect, signal } from "@preact/signals";
import type { GameRecord } from "@queenstone/core/gomoku";
import type { Analysis } from "@queenstone/wasm/engine";
import { complain } from "../notice.js";
import { preferences } from "../preferences.js";
import { view } from "../view.js";
import { type Appraisal, mistakesIn } from "./mistakes.js";
import { table } from "./table.js";
import { analyst, reviewer } from "./thinking.js";

/** The visitor's switch. It stays on from one position to the next. */
export const live = signal(true);
/** The line whose moves are drawn on the board. */
export const chosenLine = signal(0);

function keyOf({ size, rule, setup, first, moves }: Omit<GameRecord, "result">): string {
  return JSON.stringify({ size, rule, setup, first, moves });
}

const shownKey = computed(() => keyOf(table.shown.value));
const gameKey = computed(() => keyOf(table.sitting.value.record));
const lineCount = computed(() => preferences.value.lines);
const found = signal<{ key: string; analysis: Analysis } | undefined>(undefined);
const reviewed = signal<{ key: string; appraisals: Appraisal[] } | undefined>(undefined);
const reviewWanted = signal<string | undefined>(undefined);

/** The latest word on the position that is shown. It stays after Stop. */
export const analysis = computed(() =>
  found.value?.key === shownKey.value ? found.value.analysis : undefined,
);
export const appraisals = computed(() =>
  reviewed.value?.key === gameKey.value ? reviewed.value.appraisals : [],
);
export const reviewing = computed(() => reviewWanted.value === gameKey.value);
export const mistakes = computed(() =>
  appraisals.value[0]?.played === 0
    ? mistakesIn(table.sitting.value.record, appraisals.value)
    : undefined,
);

/** The mistake that was made in the position that is shown. */
export const shownMistake = computed(() => {
  const { at, sideLine } = table.sitting.value;
  return sideLine.length === 0 ? mistakes.value?.find((mistake) => mistake.at === at) : undefined;
});

export function setReviewing(wanted: boolean): void {
  reviewWanted.value = wanted ? gameKey.value : undefined;
}

/** Runs an errand until the effect that started it runs again. */
function untilStale(
  run: (signal: AbortSignal) => Promise<unknown>,
  onEnd?: () => void,
): () => void {
  const stale = new AbortController();
  run(stale.signal)
    .catch((error) => stale.signal.aborted || complain((text) => text.computerFailed, error))
    .then(() => stale.signal.aborted || onEnd?.());
  return () => stale.abort();
}

effect(() => {
  const [key, lines] = [shownKey.value, lineCount.value];
  const game = table.shown.peek();
  const wanted = view.value === "analyse" && live.value && !game.ending;
  if (!wanted) return;
  chosenLine.value = 0;
  const onUpdate = (latest: Analysis): void => {
    found.value = { key, analysis: latest };
  };
  const errand = { kind: "analyse", record: game.toRecord(), lines } as const;
  return untilStale((signal) => analyst.run(errand, { signal, onUpdate }).then(onUpdate));
});

effect(() => {
  if (!reviewing.value) return;
  const key = gameKey.value;
  const onUpdate = (latest: Appraisal[]): void => {
    reviewed.value = { key, appraisals: latest };
  };
  const errand = { kind: "review", record: table.sitting.peek().record } as const;
  return untilStale(
    (signal) => reviewer.run(errand, { signal, onUpdate }),
    () => {
      setReviewing(false);
      const decisive = mistakes.value?.find((mistake) => mistake.decisive);
      if (decisive && view.value === "analyse" && !table.away.value) table.goTo(decisive.at);
    },
  );
});
