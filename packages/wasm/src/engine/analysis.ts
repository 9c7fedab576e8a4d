// What a search reports, and what its scores mean.

import { QueenstoneError } from "@queenstone/core";
import type { Move, Point } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";

import { PROVEN, SCORE_SCALE, WIN } from "../generated/engine-constants.js";

export interface Line {
  /** For the side to move; `winChance` turns it into a share of the points. */
  readonly score: number;
  /** Plies to a proven five, negative if it is the opponent's. Null means only that none was found. */
  readonly winIn: number | null;
  /** The principal variation: the move, and the play that the engine expects after it. */
  readonly pv: readonly Point[];
  /** The other first moves that are this one turned or mirrored, if the position is symmetric. */
  readonly equivalents: readonly Point[];
}

/** The best line, with what it took to find it. */
export interface Analysis extends Line {
  /** `PASS` only if every empty point is a foul. */
  readonly best: Move;
  /** The last depth that was finished. */
  readonly depth: number;
  /** The moves made in the search, by all of its threads. */
  readonly nodes: number;
  readonly ms: number;
  /** How many threads were ready to search. It is less than was asked for while some still start. */
  readonly threads: number;
  /** Whether there is one move to consider, as against a four. */
  readonly forced: boolean;
  /** The best first. */
  readonly lines: readonly Line[];
}

/** A legal move as the network's policy sees it, before any search. */
export interface RankedMove {
  readonly point: Point;
  /** The higher, the likelier the move is to be best. A softmax turns logits into probabilities. */
  readonly logit: number;
  /** False for a move that loses to a threat on the board, or is far from every stone. */
  readonly candidate: boolean;
  /** Whether it wins at once. */
  readonly makesFive: boolean;
}

/** The plies to a proven win, negative for a proven loss, or null. */
export function winInOf(score: number): number | null {
  return Math.abs(score) >= PROVEN ? Math.sign(score) * WIN - score : null;
}

/** The share of the points that a score promises, counting a draw as half. */
export function winChance(score: number): number {
  if (typeof score !== "number") {
    throw new QueenstoneError("INVALID_OPTION", `a score is a number, not ${quote(score)}`);
  }
  return 1 / (1 + Math.exp(-score / SCORE_SCALE));
}
