// A game as the library and the collections keep it, with what their lists show of it.

import type { GameDetails, GameTree } from "@queenstone/core/gomoku";
import {
  endOf,
  exportedTree,
  linearGameOf,
  restoreStudy,
  resultOnBoard,
  type SavedStudy,
  type Study,
  saveStudy,
} from "@queenstone/play/study";
import { fieldsOfGame } from "../address.js";

interface Summary extends Pick<GameDetails, "title" | "event" | "date" | "names" | "result"> {
  readonly size: number;
  readonly moveCount: number;
  /** The keys of a link to the end of the game. */
  readonly link: string;
}

export interface StoredGame {
  readonly study: SavedStudy;
  readonly summary: Summary;
}

export function storedGameOf(study: Study): StoredGame {
  const { tree } = study;
  const { title, event, date, names, result = resultOnBoard(study) } = tree.details;
  const game = linearGameOf({ ...study, cursor: endOf(tree) });
  const link = String(new URLSearchParams(fieldsOfGame({ ...game, undone: [] })));
  const summary = {
    title,
    event,
    date,
    names,
    result,
    link,
    size: tree.size,
    moveCount: game.record.moves.length,
  };
  return { study: saveStudy(study), summary };
}

export function treeToExport({ study }: StoredGame): GameTree {
  return exportedTree(restoreStudy(study));
}
