// A game as the library and the collections keep it, with what their lists show of it.

import type { GameDetails, GameTree } from "@queenstone/core/gomoku";
import {
  endOf,
  exportedTree,
  linearGameOf,
  positionAt,
  restoreStudy,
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

function resultOnBoard(study: Study): GameDetails["result"] {
  try {
    return positionAt(study, endOf(study.tree)).toRecord().result;
  } catch {
    // The fault is told when the game is opened.
    return undefined;
  }
}

/** The game for a file. Its name in the library, if it has one, is its title there. */
export function treeToExport({ study, name }: StoredGame & { readonly name?: string }): GameTree {
  const tree = exportedTree(restoreStudy(study));
  if (name) tree.details = { ...tree.details, title: name };
  return tree;
}
