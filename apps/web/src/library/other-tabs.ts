// Shows what another tab has made of the open game, unless this tab has a change of its own.

import { indicesOf, nodeAt, restoreStudy } from "@queenstone/play/study";
import { attempt, controller } from "../gomoku/study.js";
import { autosave, library, libraryChanges } from "./page-library.js";

export function followOtherTabs(): void {
  libraryChanges.subscribe(catchUp);
  document.addEventListener("visibilitychange", catchUp);
}

async function catchUp(): Promise<void> {
  const { slot, isKept } = autosave;
  // A hidden tab waits, so that it does not read a large tree again for every change.
  if (!isKept || document.hidden) return;
  const found = await library.open(slot.id);
  const hasOwnChange = autosave.isWaiting || library.unsaved.some(({ id }) => id === slot.id);
  if (!found || autosave.slot !== slot || hasOwnChange || found.slot.revision <= slot.revision)
    return;
  attempt(() => {
    const { atEnd, study: shown } = controller.state;
    const study = restoreStudy({ ...found.game.study, cursor: undefined });
    if (!atEnd) study.cursor = nodeAt(study.tree, indicesOf(shown.cursor));
    autosave.expect(study, found.slot);
    // It is paused, since the other tab's computer is making the moves.
    controller.open(study);
  });
}
