import type { Game, Move, Rule } from "@queenstone/core/gomoku";

/** What holds for every game of a match. */
export interface Terms {
  readonly size: number;
  readonly rule: Rule;
  /** For each move, and how much more is forgiven. */
  readonly timeMs: number;
  readonly toleranceMs: number;
}

/** One side in one game. */
export interface Contestant {
  /** Throws a `Forfeit` if it cannot play. */
  start(): Promise<void>;
  /** Throws a `Forfeit` if no move comes. The referee judges the one that does. */
  chooseMove(game: Game): Promise<Move>;
  /** Leaves nothing running. */
  end(): Promise<void>;
}

/** What an entrant is told when it sits down to a game. */
export interface Seating {
  readonly seed: number;
  /** Takes each line that is said to it (`<`) or by it (`>`, and `!` on standard error). */
  readonly log: (line: string) => void;
  /** Aborts when the match ends early. */
  readonly signal: AbortSignal;
}

/** One side of a match. */
export interface Entrant {
  readonly name: string;
  seat(seating: Seating): Contestant;
}

/** Its message follows the player's name: "crashed with status 3". */
export class Forfeit extends Error {
  readonly onTime: boolean;

  constructor(message: string, onTime = false) {
    super(message);
    this.onTime = onTime;
  }
}
