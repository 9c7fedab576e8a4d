/**
 * The rules of gomoku and renju: boards, games, sessions, file formats and the interfaces of
 * players and scorers.
 *
 * @module
 */

export { SYMMETRIES, type Symmetry } from "../symmetry.js";
export { Board, CELL, type Colour, MAX_SIZE, MIN_SIZE, opponentOf, type Point } from "./board.js";
export {
  formatOf,
  type GameOrigin,
  MAX_RECORD_BYTES,
  type ReadOptions,
  readRecords,
  readTrees,
} from "./formats/read.js";
export {
  type StreamedRecord,
  type StreamedTree,
  streamRecords,
  streamTrees,
} from "./formats/stream.js";
export {
  GAME_FORMATS,
  type GameFormat,
  RECORD_FORMATS,
  type RecordFormat,
  TREE_FORMATS,
  type TreeFormat,
} from "./formats/table.js";
export { type WrittenTrees, writeRecord, writeTrees } from "./formats/write.js";
export { type Ending, Game, type GameOptions, type Status } from "./game.js";
export { DIRECTIONS, FIVE, type Window, windowTable } from "./lines.js";
export { NAMED_OPENINGS, type NamedOpening, namedOpening, openingOf } from "./named-openings.js";
export { formatMove, formatMoves, type Move, PASS, parseMove, parsePoint } from "./notation.js";
export { parseOpeningRule } from "./opening-rules/names.js";
export { openingRuleOf } from "./opening-rules/note.js";
export {
  OpeningPhase,
  type OpeningPhaseOptions,
  type OpeningRecord,
  type PastAction,
} from "./opening-rules/phase.js";
export { readOpeningPhase, writeOpeningPhase } from "./opening-rules/property.js";
export { OPENING_RULES, type OpeningRule } from "./opening-rules/rules.js";
export type { OpeningAction, OpeningTurn, Seat } from "./opening-rules/turn.js";
export { placedMovesOf } from "./placed-moves.js";
export type { AsyncPlayer, Player } from "./player.js";
export type { GameRecord, RecordedResult, Setup } from "./record.js";
export { type Foul, GOMOCUP_RULES, RULES, type Rule } from "./rules.js";
export {
  CLASSIC_WEIGHTS,
  defineScorer,
  type GomokuScorer,
  MAX_WEIGHT,
  Scores,
  Weights,
} from "./scorer.js";
export { Session, type SessionOptions, type WaitOptions } from "./session.js";
export { equivalentPoints, inverseOf, transformMove } from "./symmetry.js";
export {
  type Label,
  MARK_SHAPES,
  type Mark,
  type NodeSetup,
  type SgfProperty,
} from "./tree/annotations.js";
export { MAX_TREE_NODES } from "./tree/builder.js";
export type { GameDetails } from "./tree/details.js";
export type { GameNode } from "./tree/node.js";
export type { FoundPosition } from "./tree/position.js";
export { GameTree, type GameTreeOptions } from "./tree/tree.js";
