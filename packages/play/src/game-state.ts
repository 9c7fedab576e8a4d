// What a `GameController` hands out, and the pure functions on it.

import {
  type Colour,
  Game,
  type GameRecord,
  type Move,
  type OpeningAction,
  OpeningPhase,
  type OpeningRule,
  type Status,
} from "@queenstone/core/gomoku";
import { namesOf, type Players } from "./players.js";

/** A game as plain data: all that a link or a store needs to bring it back. */
export interface SavedGame {
  readonly record: GameRecord;
  /** The moves that redo would play, in that order. Those of an opening are among its actions. */
  readonly undone: readonly Move[];
  /** Absent if the game has no opening rule. */
  readonly opening?: SavedOpening;
  /** Who holds each colour now. A swap exchanges them. */
  readonly players: Players;
  /** Whether a computer whose turn it is waits to be told to go on. */
  readonly paused: boolean;
}

export interface SavedOpening {
  readonly openingRule: OpeningRule;
  readonly actions: readonly OpeningAction[];
  /** The actions that redo would take, in that order. */
  readonly undone: readonly OpeningAction[];
}

/** Everything that an app draws. Each change makes a new state, and leaves the old ones alone. */
export interface GameState extends SavedGame {
  /** The position on the board. */
  readonly position: Game;
  /** The game's opening as it stands, with its turn and its offers. It is a copy. */
  readonly phase: OpeningPhase | undefined;
  /** The colour of the player who acts next. In an opening, the next stone may be of the other. */
  readonly toAct: Colour;
  /** The game's status, which counts a resignation. */
  readonly status: Status;
  readonly resigned: Colour | undefined;
  readonly hasPerson: boolean;
  /** The computer is thinking then, unless the game is paused. */
  readonly computerToMove: boolean;
  /** The advised move, or `pending` during its search. It lasts until the game changes. */
  readonly hint: Move | "pending" | undefined;
  /** The advice if it has no point, such as to swap. */
  readonly hintedDecision: OpeningAction | undefined;
  readonly canPlay: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canHint: boolean;
  readonly canResign: boolean;
}

/** The level of an opponent that was picked without one. A casual player can beat it. */
export const CASUAL_LEVEL = 5;

export const NEW_GAME: SavedGame = {
  record: new Game().toRecord(),
  undone: [],
  players: { black: { name: "human" }, white: { name: "engine", level: CASUAL_LEVEL } },
  paused: false,
};

/** The part of a saved game that `restoreGame` reads. */
export function savedPlay(
  start: Game | OpeningPhase,
): Pick<SavedGame, "record" | "undone" | "opening"> {
  const undone = start.redoMoves;
  if (start instanceof Game) return { record: start.toRecord(), undone, opening: undefined };
  const { openingRule, actions, ...record } = start.toRecord();
  const opening = { openingRule, actions, undone: start.redoActions };
  return { record, undone, opening: openingRule === "free" ? undefined : opening };
}

/** The game as it stands, in its opening if it has one, with all that was undone ready to be redone. */
export function restoreGame({
  record,
  undone,
  opening,
}: Pick<SavedGame, "record" | "undone" | "opening">): Game | OpeningPhase {
  if (opening) {
    const stones = opening.undone.flatMap((action) =>
      action.type === "place" || action.type === "choose" ? action.point : [],
    );
    const phase = OpeningPhase.replay({
      ...record,
      openingRule: opening.openingRule,
      actions: [...opening.actions, ...opening.undone],
      moves: [...record.moves, ...stones, ...undone],
    });
    while (
      phase.game.moveCount > record.moves.length ||
      phase.history.length > opening.actions.length
    ) {
      phase.undo();
    }
    return phase;
  }
  const game = Game.replay({ ...record, moves: [...record.moves, ...undone] });
  while (game.moves.length > record.moves.length) game.undo();
  return game;
}

/** The same pair with its colours exchanged, if they are to be. */
export function swappedIf<Pair extends Partial<Record<Colour, unknown>> | undefined>(
  swapped: boolean | undefined,
  pair: Pair,
): Pair {
  return swapped && pair ? { ...pair, black: pair.white, white: pair.black } : pair;
}

/** The record to save, in which each side is named after its player. */
export function namedRecord({ record, players }: SavedGame): GameRecord {
  return { ...record, names: namesOf(players) };
}
