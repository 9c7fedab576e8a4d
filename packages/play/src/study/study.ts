// A study: a game with its variations and notes, and the ways in which one begins.

import {
  Game,
  type GameNode,
  type GameRecord,
  GameTree,
  type Move,
  OpeningPhase,
  type OpeningRule,
  type RecordedResult,
  type Rule,
  readOpeningPhase,
  writeOpeningPhase,
} from "@queenstone/core/gomoku";
import { restoreGame, type SavedOpening, savedPlay } from "../game-state.js";
import { type Players, parsePlayer } from "../players.js";
import { endGameAt, endOf, isAnnotated, recordTo } from "./lines.js";

export interface Study {
  /** A tree with a result is a finished game, whose main line never changes again. */
  readonly tree: GameTree;
  /** The tree's rule, or the one that is assumed if it names none that is known. */
  rule: Rule;
  /** The position that is shown. */
  cursor: GameNode;
  /** Absent unless the main line is a game of these players. */
  play?: Play;
}

/** What a `GameController` needs besides the main line. */
export interface Play {
  readonly players: Players;
  readonly undone: readonly Move[];
  readonly opening?: SavedOpening;
}

export interface GameSettings {
  readonly size: number;
  readonly rule: Rule;
  readonly openingRule: OpeningRule;
  readonly players: Players;
}

/** A game with one side line at most, as a link holds it. */
export interface LinearGame extends Partial<Play> {
  readonly record: GameRecord;
  /** How many of the moves are shown, unless all are. */
  readonly at?: number;
  /** The moves that are shown from there on. */
  readonly variation?: readonly Move[];
}

export function newStudy({ size, rule, openingRule, players }: GameSettings): Study {
  return studyOfGame({ ...savedPlay(new OpeningPhase(openingRule, { size, rule })), players });
}

export function studyOfGame(game: LinearGame): Study {
  const { record, players, undone = [], opening, at = record.moves.length, variation = [] } = game;
  const { moves, rule = "freestyle" } = record;
  const tree = GameTree.fromRecord({ ...record, rule, moves: [...moves, ...undone] });
  const line = tree.mainLine();
  const cursor = line[at]!.addLine(variation);
  endGameAt(tree, line[moves.length]!);
  if (opening) writeOpeningPhase(tree, restoreGame({ record, undone, opening }) as OpeningPhase);
  return { tree, rule, cursor, play: players && { players, undone, opening } };
}

/** A game from a file. One that Queenstone saved has its players' names, and can be taken up again. */
export function studyOfTree(tree: GameTree, assumedRule: Rule): Study {
  const study = { tree, rule: tree.details.rule ?? assumedRule, cursor: endOf(tree) };
  const [black, white] = [tree.details.names?.black, tree.details.names?.white].map((name) =>
    parsePlayer(name ?? ""),
  );
  if (!black || !white) return study;
  try {
    const record = { ...tree.toRecord(), rule: study.rule };
    const { opening, record: played } = savedPlay(readOpeningPhase(tree) ?? Game.replay(record));
    if (played.moves.length < record.moves.length) return study;
    tree.details = { ...tree.details, names: undefined };
    return { ...study, play: { players: { black, white }, undone: [], opening } };
  } catch {
    // A game that cannot be taken up can still be studied.
    return study;
  }
}

/** The game, and the line that is shown. If that line has another set-up, it takes the game's place. */
export function linearGameOf({ tree, rule, cursor, play }: Study): LinearGame {
  const [record, shown] = [endOf(tree), cursor].map((node) => recordTo(tree, node)) as [
    GameRecord,
    GameRecord,
  ];
  const startOf = ({ setup, first }: GameRecord): string => JSON.stringify([setup, first]);
  if (startOf(record) !== startOf(shown)) return { record: { ...shown, rule } };
  const at = sharedMoves(record.moves, shown.moves);
  return {
    ...play,
    record: { ...record, rule, result: tree.details.result },
    at,
    variation: shown.moves.slice(at),
  };
}

/**
 * A node's position under the study's rule. It has no move that follows the end of the game.
 *
 * @throws `INVALID_BOARD` if its set-up gives both sides a five.
 */
export function positionAt({ tree, rule }: Study, node: GameNode): Game {
  return Game.replay({ ...recordTo(tree, node), rule });
}

/** How the main line ends on the board, if it does. A position that no game can have gives nothing. */
export function resultOnBoard(study: Study): RecordedResult | undefined {
  try {
    return positionAt(study, endOf(study.tree)).toRecord().result;
  } catch {
    return undefined;
  }
}

export function sharedMoves(one: readonly Move[], other: readonly Move[]): number {
  const first = one.findIndex((move, index) => move !== other[index]);
  return first < 0 ? one.length : first;
}

/** Whether it has nothing that could be missed. */
export function isBlank({ tree: { root, details } }: Study): boolean {
  const { rule, date, ...others } = details;
  const hasDetails = Object.values(others).some(
    (value) => typeof value === "string" || Object.values(value).some(Boolean),
  );
  return !root.firstChild && !root.board().cells.some(Boolean) && !isAnnotated(root) && !hasDetails;
}
