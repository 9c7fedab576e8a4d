// What a review makes of the moves' costs: missed wins, slow slides and the losing move.

import type { Colour, Move } from "@queenstone/core/gomoku";
import type { ReviewedPosition } from "./review-positions.js";

/**
 * `best` is the review's own choice, and a `mistake` costs 0.2 or more. The one `losing` move is
 * the loser's costliest among those from which the game never recovered.
 */
export type Verdict = "best" | "good" | "mistake" | "losing";

export interface ReviewedMove {
  /** The move's number, from 1. */
  readonly move: number;
  readonly colour: Colour;
  readonly played: Move;
  readonly best: Move;
  /** The mover's chance before and after the move, from 0 to 1. */
  readonly before: number;
  readonly after: number;
  /** The fall from `before` to `after`. It is 0 for a rise, for the best move and for a placed one. */
  readonly cost: number;
  readonly verdict: Verdict;
  /** Whether an opening rule or an organiser placed the stone. */
  readonly placed: boolean;
  /** Whether `best` was proved to win, and the move let that win go. */
  readonly missedWin: boolean;
  /** Whether it is one of the steps of a slow slide. */
  readonly slide: boolean;
  /** Whether it is a mistake, the losing move, a missed win or a step of a slide. */
  readonly blamed: boolean;
}

/** A stretch in which one side's small slips add up to a mistake. */
export interface Slide {
  readonly colour: Colour;
  /** The numbers of the slips, from 1. There are at least two. */
  readonly moves: readonly number[];
  /** That side's chance before the first of them, and after the last. */
  readonly before: number;
  readonly after: number;
}

export const MISTAKE_COST = 0.2;
/** A win in this many plies is one that a player should see. */
export const SHORT_WIN = 5;
/** A move that costs less than this has not given up a longer win, though the proof may be gone. */
const MISSED_WIN_COST = 0.05;
/** The least that a step of a slide costs. */
const SLIP_COST = 0.03;
/** A slide ends after this many of the side's moves in a row without a slip. */
const SOUND_MOVES = 3;
/** A smaller cost is noise, and cannot be that of the losing move. */
const LEAST_COST = 0.01;
/** Below this chance a side is as good as lost. */
const LOST_CHANCE = 0.15;
const LEVEL_CHANCE = 0.5;

export function isMissedWin({ winIn = 0 }: ReviewedPosition, cost: number): boolean {
  return winIn > 0 && (winIn <= SHORT_WIN ? cost > 0 : cost >= MISSED_WIN_COST);
}

/** The loser's costliest move, of those that came before it was lost and were never made good. */
export function losingMove(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const last = moves.at(-1);
  if (!last) return undefined;
  const chanceAfter = ({ colour, after }: ReviewedMove, side: Colour): number =>
    colour === side ? after : 1 - after;
  const recovers = ({ colour, after }: ReviewedMove, index: number): boolean => {
    const enough = Math.min(LEVEL_CHANCE, after + MISTAKE_COST);
    return moves.slice(index).some((later) => chanceAfter(later, colour) >= enough);
  };
  return moves
    .filter(
      (move, index) =>
        chanceAfter(last, move.colour) < LOST_CHANCE &&
        move.before >= LOST_CHANCE &&
        move.cost > LEAST_COST &&
        !recovers(move, index),
    )
    .sort((a, b) => b.cost - a.cost)[0];
}

/** In the order of their first moves. */
export function slidesIn(moves: readonly ReviewedMove[]): Slide[] {
  return (["black", "white"] as const)
    .flatMap((colour) => runsOfSlips(moves.filter((move) => move.colour === colour)))
    .flatMap((run): Slide[] => {
      const lowest = Math.min(...run.map(({ after }) => after));
      const slips = run.slice(0, run.findIndex(({ after }) => after === lowest) + 1);
      const { colour, before } = slips[0]!;
      const cost = slips.reduce((sum, slip) => sum + slip.cost, 0);
      if (Math.min(cost, before - lowest) < MISTAKE_COST) return [];
      return [{ colour, moves: slips.map(({ move }) => move), before, after: lowest }];
    })
    .sort((a, b) => a.moves[0]! - b.moves[0]!);
}

/** One side's slips, parted by its mistakes, by sound play, and where it has won the ground back. */
function runsOfSlips(moves: readonly ReviewedMove[]): ReviewedMove[][] {
  const runs: ReviewedMove[][] = [];
  let run: ReviewedMove[] | undefined;
  let soundMoves = 0;
  for (const move of moves) {
    const isMistake = move.cost >= MISTAKE_COST;
    if (run && (isMistake || soundMoves >= SOUND_MOVES || move.before >= run[0]!.before)) {
      run = undefined;
    }
    soundMoves = move.cost < SLIP_COST ? soundMoves + 1 : 0;
    if (isMistake || soundMoves > 0) continue;
    if (!run) {
      run = [];
      runs.push(run);
    }
    run.push(move);
  }
  return runs;
}
