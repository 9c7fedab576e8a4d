// The game that players play on a study's main line.

import {
  type GameNode,
  GameTree,
  OpeningPhase,
  openingRuleOf,
  writeOpeningPhase,
} from "@queenstone/core/gomoku";
import { type GameState, type SavedGame, swappedIf } from "../game-state.js";
import type { Players } from "../players.js";
import { endGameAt, endOf, recordTo, stepBack } from "./lines.js";
import { positionAt, type Study, sharedMoves } from "./study.js";

export function savedGameOf({ tree, rule, play }: Study, paused: boolean): SavedGame | undefined {
  return (
    play && {
      ...play,
      record: { ...recordTo(tree, endOf(tree)), rule, result: tree.details.result },
      paused,
    }
  );
}

/** Brings the study up to date after a move, an opening action, an undo, a redo or a resignation. */
export function followGame(study: Study, game: GameState, previous: GameState): void {
  const { tree } = study;
  const {
    record: { moves, result },
    phase,
    players,
    undone,
    opening,
  } = game;
  const kept = sharedMoves(previous.record.moves, moves);
  const wasAtEnd = study.cursor === endOf(tree);
  const end = stepBack(endOf(tree), previous.record.moves.length - kept).addLine(moves.slice(kept));
  endGameAt(tree, end);
  // Somebody who is looking back is not pulled away when the game goes on.
  if (wasAtEnd || kept === moves.length) study.cursor = end;

  const swapped = phase?.swapped !== previous.phase?.swapped;
  const { names, ranks } = tree.details;
  tree.details = {
    ...tree.details,
    result,
    names: swappedIf(swapped, names),
    ranks: swappedIf(swapped, ranks),
  };
  if (phase) writeOpeningPhase(tree, phase);
  study.play = { players, undone, opening };
}

/** Whether the line to a node can become this study's game, with no record and no opening spoilt. */
export function canGoOnFrom(study: Study, node: GameNode): boolean {
  const { tree, play } = study;
  const { result, names } = tree.details;
  if (result || positionAt(study, node).ending) return false;
  if (!play) return !names?.black && !names?.white && !openingRuleOf(tree);
  if (!play.opening || node === endOf(tree)) return true;
  try {
    OpeningPhase.replay({ ...recordTo(tree, node), rule: study.rule, ...play.opening });
    return true;
  } catch {
    return false;
  }
}

/** Lets these players go on from the end of the main line, which has just changed or may have. */
export function takeUp(study: Study, players: Players): void {
  const { opening } = study.play ?? {};
  study.play = { players, undone: [], opening: opening && { ...opening, undone: [] } };
}

/** The main line is no longer what the players played. */
export function dropPlayers(study: Study): void {
  const { tree, play } = study;
  if (play?.opening) {
    writeOpeningPhase(tree, new OpeningPhase("free"));
    tree.details = { ...tree.details, offers: undefined };
  }
  study.play = undefined;
}

/** A new study with only the moves and comments that lead to the position that is shown. */
export function studyOfShownLine({ tree, rule, cursor }: Study): Study {
  const line = GameTree.fromRecord({
    ...recordTo(tree, cursor),
    rule,
    names: undefined,
    result: undefined,
  });
  return { tree: line, rule, cursor: endOf(line) };
}
