// A study as plain data, for a store, and as a tree, for a file.

import type { GameNode, GameTree, Rule } from "@queenstone/core/gomoku";
import { readOwnSgf, writeSgf } from "@queenstone/core/internal";
import { namesOf } from "../players.js";
import { endOf } from "./lines.js";
import type { Play, Study } from "./study.js";

/** Users' stores hold this, so a change of meaning needs a new version of them, and a fixture. */
export interface SavedStudy {
  readonly sgf: string;
  readonly rule: Rule;
  /** Which child leads to the position that is shown, at each node. Absent at the end of the game. */
  readonly cursor?: readonly number[];
  readonly play?: Play;
}

export function saveStudy({ tree, rule, cursor, play }: Study): SavedStudy {
  const sgf = writeSgf(tree);
  return { sgf, rule, cursor: cursor === endOf(tree) ? undefined : indicesOf(cursor), play };
}

export function restoreStudy({ sgf, rule, cursor, play }: SavedStudy): Study {
  const tree = readOwnSgf(sgf);
  return { tree, rule, cursor: cursor ? nodeAt(tree, cursor) : endOf(tree), play };
}

export function copyStudy(study: Study, tree: GameTree = study.tree.clone()): Study {
  return { ...study, tree, cursor: nodeAt(tree, indicesOf(study.cursor)) };
}

export function indicesOf(node: GameNode): number[] {
  return node
    .path()
    .slice(1)
    .map((each) => each.parent!.children.indexOf(each));
}

/** It follows the indices as far as the tree has them. */
export function nodeAt(tree: GameTree, indices: readonly number[]): GameNode {
  let node = tree.root;
  for (const index of indices) {
    const child = node.children[index];
    if (!child) break;
    node = child;
  }
  return node;
}

/** A copy of the tree with the rule, and with the players where it has no other names. */
export function exportedTree({ tree, rule, play }: Study): GameTree {
  const copy = tree.clone();
  const { ruleName, names } = tree.details;
  const players = play && namesOf(play.players);
  copy.details = {
    ...tree.details,
    // An assumed rule would take the place of the file's own name for it.
    ...(!ruleName && { rule }),
    names: { black: names?.black || players?.black, white: names?.white || players?.white },
  };
  return copy;
}
