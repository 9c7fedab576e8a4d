// What a caller may ask of the engine, and the checks on it.

import { QueenstoneError } from "@queenstone/core";
import type { Point } from "@queenstone/core/gomoku";
import {
  checkBoolean,
  checkCallback,
  checkMilliseconds,
  checkOptions,
  checkSignal,
  checkWhole,
  quote,
} from "@queenstone/core/internal";
import type { Analysis } from "./analysis.js";

export const MAX_DEPTH = 100;
export const MAX_LINES = 32;
export const DEFAULT_HASH_MB = 32;
export const MAX_HASH_MB = 1024;
export const MAX_THREADS = 64;
/** How long a search takes if it is given no limit. */
export const DEFAULT_TIME_MS = 1000;

export interface EngineOptions {
  /** The size of the transposition table in megabytes, from 1 to 1024. The default is 32. */
  readonly hashMb?: number;
  /**
   * How many threads an analysis or a move of level 10 may use, from 1, the default, to 64. They
   * divide `hashMb` among them. With more than one, results differ from run to run.
   */
  readonly threads?: number;
}

/** A search ends at the first limit that it meets. With none of the first four, it takes a second. */
export interface Limits {
  /** `Infinity` searches until a proof or an abort. */
  readonly timeMs?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** On a game clock: the time to aim at. It takes less for a clear move, and more in trouble. */
  readonly targetMs?: number;
  /** How many of the best moves get a score and a line. One by default. */
  readonly lines?: number;
  /** Varies the choice among moves that are nearly as good, and one seed repeats it. */
  readonly seed?: number;
}

export interface AnalysisOptions extends Limits {
  /** Called after each depth. */
  readonly onUpdate?: (analysis: Analysis) => void;
  /** Points that the side to move may not take now. Later moves of a line may still take them. */
  readonly exclude?: readonly Point[];
  /**
   * Says that only the move is wanted, so a forced move comes at once and its score is rough.
   * `targetMs` has the same effect.
   */
  readonly moveOnly?: boolean;
  /** Whether a line that was cut short is extended, which takes a few short searches. True by default. */
  readonly completeLines?: boolean;
}

export interface AsyncAnalysisOptions extends AnalysisOptions {
  /** Ends the search, whose promise then resolves with the best so far. */
  readonly signal?: AbortSignal;
}

/** Checked options, with a value for every limit. */
export interface SearchSettings extends Required<Omit<AnalysisOptions, "seed" | "onUpdate">> {
  readonly seed?: number;
  readonly onUpdate?: (analysis: Analysis) => void;
  /** How much a seed may add to an evaluation, if not the usual amount. */
  readonly noise?: number;
}

export function settingsOf(options: AsyncAnalysisOptions): SearchSettings {
  checkOptions(options);
  // The command line's word for it would otherwise be passed over in silence.
  if ("time" in options) throw new QueenstoneError("INVALID_OPTION", "time is called timeMs here");
  const { timeMs, nodes, depth, targetMs, lines = 1, seed, exclude = [], onUpdate } = options;
  if (timeMs !== undefined) checkMilliseconds("timeMs", timeMs);
  if (targetMs !== undefined) checkMilliseconds("targetMs", targetMs);
  if (nodes !== undefined) checkWhole("nodes", nodes, 1);
  if (depth !== undefined) checkWhole("depth", depth, 1, MAX_DEPTH);
  if (seed !== undefined) checkWhole("seed", seed);
  checkWhole("lines", lines, 1, MAX_LINES);
  if (!Array.isArray(exclude)) {
    throw new QueenstoneError(
      "INVALID_OPTION",
      `exclude must be a list of points, not ${quote(exclude)}`,
    );
  }
  for (const point of exclude) checkWhole("an excluded point", point, 0);
  checkBoolean("moveOnly", options.moveOnly);
  checkBoolean("completeLines", options.completeLines);
  checkCallback("onUpdate", onUpdate ?? undefined);
  checkSignal(options.signal ?? undefined);
  return {
    timeMs: timeMs ?? ((nodes ?? depth ?? targetMs) === undefined ? DEFAULT_TIME_MS : Infinity),
    nodes: nodes ?? Infinity,
    depth: depth ?? MAX_DEPTH,
    targetMs: targetMs ?? Infinity,
    lines,
    seed,
    exclude,
    onUpdate,
    moveOnly: options.moveOnly ?? false,
    completeLines: options.completeLines ?? true,
  };
}

export function hashMbOf(options: EngineOptions): number {
  checkOptions(options);
  const { hashMb = DEFAULT_HASH_MB } = options;
  checkWhole("hashMb", hashMb, 1, MAX_HASH_MB);
  return hashMb;
}

export function threadsOf(options: EngineOptions): number {
  checkOptions(options);
  const { threads = 1 } = options;
  checkWhole("threads", threads, 1, MAX_THREADS);
  return threads;
}

export function engineOptionsOf(options: EngineOptions): Required<EngineOptions> {
  return { hashMb: hashMbOf(options), threads: threadsOf(options) };
}
