import type { Move, Point } from "@queenstone/core/gomoku";
import type { Limits } from "./limits.js";

export interface Line {
  /** For the side to move; `winChance` turns it into a share of the points. */
  readonly score: number;
  /** Plies to a proven five, negative if it is the opponent's. Null means only that none was found. */
  readonly winIn: number | null;
  /** The move, and the play that the engine expects after it. */
  readonly pv: readonly Point[];
}

/** The best line, with what it took to find it. */
export interface Analysis extends Line {
  /** `PASS` only if every empty point is a foul. */
  readonly best: Move;
  /** The last depth that was finished. */
  readonly depth: number;
  /** The moves made in the search. */
  readonly nodes: number;
  readonly ms: number;
  /** Whether there is one move to consider, as against a four. A limit of time is then not used up. */
  readonly forced: boolean;
  /** The best first. */
  readonly lines: readonly Line[];
}

export interface AnalysisOptions extends Limits {
  /** Called after each depth. */
  readonly onUpdate?: (analysis: Analysis) => void;
}

export interface AsyncAnalysisOptions extends AnalysisOptions {
  /** Ends the search, whose promise then resolves with the best so far. */
  readonly signal?: AbortSignal;
}
