/**
 * The gomoku engine: analysis, play at ten levels and game review, on this thread or on workers.
 *
 * @module
 */

export { WALL } from "../generated/engine-constants.js";
export { type Analysis, type Line, type RankedMove, winChance } from "./analysis.js";
export { analyze, type CustomEngineOptions, Engine, solve } from "./engine.js";
export {
  type AsyncMoveOptions,
  type EnginePlayerOptions,
  MAX_LEVEL,
  type MoveOptions,
} from "./levels.js";
export { chooseOpeningAction } from "./opening-action.js";
export type { OpeningOptions } from "./openings.js";
export {
  type AnalysisOptions,
  type AsyncAnalysisOptions,
  DEFAULT_HASH_MB,
  DEFAULT_TIME_MS,
  type EngineOptions,
  type Limits,
  MAX_DEPTH,
  MAX_HASH_MB,
  MAX_LINES,
  MAX_THREADS,
} from "./options.js";
export { enginePlayer } from "./player.js";
export {
  type AsyncEnginePlayer,
  analyzeAsync,
  asyncEnginePlayer,
  EnginePool,
  type EnginePoolOptions,
  reviewAsync,
  solveAsync,
} from "./pool.js";
export type { Position } from "./position.js";
export {
  DEFAULT_REVIEW_NODES,
  type Review,
  type ReviewOptions,
} from "./review.js";
export type { ReviewedPosition, Revision } from "./review-positions.js";
export { annotateTree, describeReview, type ReviewText } from "./review-text.js";
export type { ReviewedMove, Slide, Verdict } from "./review-verdicts.js";
export type { AsyncSolveOptions, Solution, SolveOptions } from "./solver.js";
