// Opens links. A link holds one thing, and replaces nothing.

import { isBlank, type LinearGame, nodeAtMove, studyOfGame } from "@queenstone/play/study";
import { type Link, parseAddress } from "./address.js";
import { nextGame } from "./gomoku/next-game.js";
import { attempt, controller, openFromLibrary } from "./gomoku/study.js";
import { library } from "./library/page-library.js";
import { storedGameOf } from "./library/stored-game.js";
import { showError, showNotice } from "./notices.js";
import { view } from "./page-state.js";
import { openQueensLink, readQueensLink } from "./queens/puzzle.js";

/** Takes the part after `#`, and returns whether it could be read. */
export async function openLink(wanted: string): Promise<boolean> {
  try {
    const link = parseAddress(wanted);
    const queens =
      (link.queens || link.view === "queens") &&
      readQueensLink(link.queens ?? new URLSearchParams());
    const showQueens = (): void => {
      if (queens) openQueensLink(queens);
      view.value = "queens";
    };
    // A link of version 1 may hold both. What its view does not show is only offered.
    if (link.view === "queens") {
      showQueens();
      const { game } = link;
      if (game && !isBlank(studyOfGame(game))) {
        showNotice((text) => text.linkHasGame, {
          label: (text) => text.open,
          run: () => openLinkedGame(game, { ...link, view: "analyse" }),
        });
      }
    } else {
      if (link.game) await openLinkedGame(link.game, link);
      view.value = link.view;
      if (link.queens?.get("queens"))
        showNotice((text) => text.linkHasQueens, { label: (text) => text.open, run: showQueens });
    }
    return true;
  } catch (error) {
    showError((text) => text.badAddress, error);
    return false;
  }
}

/** The library keeps it, unless it has that very game. Then that one opens, with all its notes. */
async function openLinkedGame(game: LinearGame, link: Link): Promise<void> {
  const study = studyOfGame(game);
  if (isBlank(study)) {
    const {
      record: { size },
      players,
      opening,
    } = game;
    // The settings show this empty game, but the stored ones stay as they are.
    if (players)
      nextGame.value = {
        size,
        rule: study.rule,
        players,
        openingRule: opening?.openingRule ?? "free",
      };
    controller.open(study, link.paused);
  } else {
    const linked = storedGameOf(study);
    const same = (await library.entries()).find(
      ({ summary, deleted }) => !deleted && summary.link === linked.summary.link,
    );
    const id = same?.id ?? (await library.add([linked])).ids[0]!;
    const {
      record: { moves },
      at = moves.length,
      variation = [],
    } = game;
    await openFromLibrary(id, link.paused, (opened) => {
      opened.cursor = nodeAtMove(opened.tree, at);
    });
    if (variation.length > 0) attempt(() => controller.tryMoves(variation));
  }
  view.value = link.view;
}
