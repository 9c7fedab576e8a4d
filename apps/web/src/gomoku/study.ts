// Connects the study controller to the page: its state as a signal, the ways to open a study, and
// the saving, sounds and notices that go with its changes.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { QueenstoneError } from "@queenstone/core";
import type { Point } from "@queenstone/core/gomoku";
import {
  isBlank,
  newStudy,
  restoreStudy,
  type Study,
  type StudyChange,
  StudyController,
  type StudyState,
} from "@queenstone/play/study";
import { PlayerWorkers } from "@queenstone/play/worker-player";
import { autosave, library } from "../library/page-library.js";
import { type Notice, notice, showError, showNotice, showWorkerFailure } from "../notices.js";
import { view } from "../page-state.js";
import { threads } from "../preferences.js";
import { playStoneSound } from "../sound.js";
import { nextGame } from "./next-game.js";

const PACE_MS = 350;

export function startGomokuWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

const workers = new PlayerWorkers(startGomokuWorker);

export const controller = new StudyController(
  blankStudy(),
  {
    createPlayer: (computer) => workers.player({ ...computer, threads: threads.peek() }),
    paceMs: PACE_MS,
  },
  (change) => batch(() => onChange(change)),
);

const latestState = signal(controller.state);
export const studyState: ReadonlySignal<StudyState> = latestState;
/** The point of a first tap, while moves need a second one. */
export const pendingPoint = signal<Point | undefined>(undefined);
/** How many studies have made way for another. */
export const replacements = signal(0);
/** The number of the open collection's game that is shown. */
export const viewedNumber = signal<number | undefined>(undefined);

function onChange(change: StudyChange): void {
  const { type, state, previous, error } = change;
  const { slot, isKept } = autosave;
  autosave.follow(change);
  latestState.value = state;
  if (type !== "show" || state.study.cursor !== shownNode) pendingPoint.value = undefined;
  shownNode = state.study.cursor;
  const hadOpening = shownOpening;
  shownOpening = !!state.study.play?.opening;
  if (type === "error") showWorkerFailure(error, () => controller.setPaused(false));
  if (type === "edit" && hadOpening && !shownOpening) showNotice((text) => text.openingDropped);
  if ((type === "open" || type === "copy") && autosave.slot.id !== slot.id) {
    viewedNumber.value = undefined;
    if (!isBlank(previous.study)) replacements.value++;
  }
  if (type === "copy")
    showNotice((text) => text.copied, isKept ? bringingBack(slot.id) : undefined);
  const moveCount = ({ game, line }: StudyState): number =>
    (view.peek() === "play" && game ? game.record : line).moves.length;
  if (type === "edit" && moveCount(state) > moveCount(previous))
    playStoneSound(!!state.position.ending);
}

// The study itself changes in place, so the previous state cannot tell these.
let shownNode = controller.state.study.cursor;
let shownOpening = false;

function bringingBack(id: string): Notice["action"] {
  return { label: (text) => text.restore, run: () => openFromLibrary(id) };
}

/** Runs an action that the rules may refuse, and says why if they do. Returns whether it was done. */
export function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof QueenstoneError)) throw error;
    if (error.code === "INVALID_BOARD") showError((text) => text.bothFives);
    else showError((text) => text.notPossible, error);
    return false;
  }
}

export function blankStudy(): Study {
  const study = newStudy(nextGame.peek());
  // Swedish dates have the form that SGF asks for.
  study.tree.details = { ...study.tree.details, date: new Date().toLocaleDateString("sv") };
  return study;
}

export function startNewGame(): void {
  const { study } = controller.state;
  if (!isBlank(study)) notice.value = undefined;
  const { slot, isKept } = autosave;
  controller.open(blankStudy(), false);
  if (isKept && !isBlank(study) && !study.tree.details.result) {
    showNotice((text) => text.keptInLibrary, bringingBack(slot.id));
  }
}

/** A board that is still empty takes the settings at once, but no computer starts on it. */
export function refreshBlankGame(): void {
  if (isBlank(controller.state.study)) controller.open(blankStudy());
}

/** Returns whether the library has the game, and it could be shown. `prepare` may move its cursor. */
export async function openFromLibrary(
  id: string,
  paused = true,
  prepare?: (study: Study) => void,
): Promise<boolean> {
  autosave.flush();
  const found = await library.open(id);
  if (found && autosave.isOpen(id)) {
    const shown = { ...controller.state.study };
    prepare?.(shown);
    return attempt(() => controller.goTo(shown.cursor));
  }
  return (
    !!found &&
    attempt(() => {
      const study = restoreStudy(found.game.study);
      prepare?.(study);
      autosave.expect(study, found.slot);
      controller.open(study, paused);
      if (found.game.deleted) {
        showNotice((text) => text.isDeleted, {
          label: (text) => text.restore,
          run: () => library.setDeleted(id, false),
        });
      }
    })
  );
}
