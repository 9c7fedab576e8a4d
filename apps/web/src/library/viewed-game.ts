import { restoreStudy, type Study } from "@queenstone/play/study";
import { attempt, controller, openFromLibrary, viewedNumber } from "../gomoku/study.js";
import type { Collection, CollectionGame } from "./database.js";
import { newSlot } from "./library.js";
import { autosave, library } from "./page-library.js";

/**
 * Shows a collection's game, and returns whether it could. The library gets it only when it is
 * changed, under an id by which the collection's list then finds the changed game.
 */
export async function viewGame(
  collection: Collection,
  { study: saved, number }: CollectionGame,
  prepare?: (study: Study) => void,
): Promise<boolean> {
  const id = `${collection.id} ${number}`;
  autosave.flush();
  const changed = await library.open(id);
  const opened =
    changed && !changed.game.deleted
      ? await openFromLibrary(id, true, prepare)
      : attempt(() => {
          const study = restoreStudy(saved);
          prepare?.(study);
          // A deleted one must stay as it is, so that it can be restored.
          autosave.expect(study, newSlot(changed ? undefined : id), false);
          controller.open(study);
        });
  if (opened) viewedNumber.value = number;
  return opened;
}
