// Game review: a score for every position of a game, and a verdict on every move.

import { type Colour, Game, type GameRecord, opponentOf } from "@queenstone/core/gomoku";
import {
  checkCallback,
  checkOptions,
  checkWhole,
  givenOpeningLength,
} from "@queenstone/core/internal";
import type { Analysis } from "./analysis.js";
import { type AsyncAnalysisOptions, settingsOf } from "./options.js";
import { type Analyze, type ReviewedPosition, scorePositions } from "./review-positions.js";
import {
  isMissedWin,
  losingMove,
  MISTAKE_COST,
  type ReviewedMove,
  type Slide,
  slidesIn,
} from "./review-verdicts.js";

export interface ReviewOptions {
  /** For each search. The default is 150,000, unless `timeMs` is given. */
  readonly nodes?: number;
  /** For each search. */
  readonly timeMs?: number;
  /**
   * How many of the first moves an opening rule or an organiser placed. They are never blamed.
   * The default is what `placedMovesOf` finds in the record.
   */
  readonly placed?: number;
  /** Called after each position. The review works from the end of the game backwards. */
  readonly onUpdate?: (review: Review) => void;
  /** Ends the review, whose promise then resolves with what it has so far. */
  readonly signal?: AbortSignal;
}

export interface Review {
  /** Until it is, the start of the game is missing, and no move is marked as `losing` or `slide`. */
  readonly complete: boolean;
  /** In the order of play. */
  readonly positions: readonly ReviewedPosition[];
  readonly moves: readonly ReviewedMove[];
  readonly slides: readonly Slide[];
}

export const DEFAULT_REVIEW_NODES = 150_000;

/** The checked options that are plain data. `source` must have been checked. */
export function reviewSettingsOf(
  source: Game | GameRecord,
  options: ReviewOptions,
): Pick<ReviewOptions, "nodes" | "timeMs" | "placed"> {
  checkOptions(options);
  checkCallback("onUpdate", options.onUpdate);
  const { timeMs, nodes = timeMs === undefined ? DEFAULT_REVIEW_NODES : undefined } = options;
  const { placed = source instanceof Game ? 0 : givenOpeningLength(source) } = options;
  checkWhole("placed", placed, 0);
  settingsOf({ ...options, onUpdate: undefined });
  return { nodes, timeMs, placed };
}

/** `analyze` builds on the transposition table, and `forget` empties it. */
export async function reviewWith(
  analyze: (game: Game, options: AsyncAnalysisOptions) => Promise<Analysis>,
  forget: () => void,
  source: Game | GameRecord,
  options: ReviewOptions,
): Promise<Review> {
  const record = Game.replay(source).toRecord();
  const { placed = 0, ...limits } = reviewSettingsOf(source, options);
  const { signal, onUpdate } = options;
  const search: Analyze = (game, { exclude, keepsTable } = {}) => {
    if (!keepsTable) forget();
    return analyze(game, { ...limits, exclude, signal });
  };
  let review = reviewOf(record, []);
  for await (const positions of scorePositions(search, record, placed, signal)) {
    review = reviewOf(record, positions, placed);
    onUpdate?.(structuredClone(review));
  }
  return review;
}

/** `positions` run from any point of the game to its end. */
export function reviewOf(
  record: Pick<GameRecord, "first" | "moves">,
  positions: readonly ReviewedPosition[],
  placedMoves = 0,
): Review {
  const moves = positions.slice(0, -1).map((position, index): ReviewedMove => {
    const { ply } = position;
    const next = positions[index + 1]!;
    const colour = ply % 2 === 0 ? record.first : opponentOf(record.first);
    const played = record.moves[ply]!;
    const { best = played } = position;
    const [before, after] = [chanceOf(colour, position), chanceOf(colour, next)];
    const placed = ply < placedMoves;
    const cost = placed || best === played ? 0 : Math.max(0, before - after);
    const verdict = best === played ? "best" : cost >= MISTAKE_COST ? "mistake" : "good";
    const marks = { placed, missedWin: isMissedWin(position, cost), slide: false, blamed: false };
    return { move: ply + 1, colour, played, best, before, after, cost, verdict, ...marks };
  });
  const complete = positions[0]?.ply === 0;
  const losing = complete ? losingMove(moves) : undefined;
  const slides = complete ? slidesIn(moves) : [];
  const steps = new Set(slides.flatMap((slide) => slide.moves));
  return {
    complete,
    positions,
    moves: moves.map((move) => {
      const verdict = move === losing ? "losing" : move.verdict;
      const slide = steps.has(move.move);
      const blamed = verdict === "mistake" || verdict === "losing" || move.missedWin || slide;
      return { ...move, verdict, slide, blamed };
    }),
    slides,
  };
}

function chanceOf(colour: Colour, { blackChance }: ReviewedPosition): number {
  return colour === "black" ? blackChance : 1 - blackChance;
}
