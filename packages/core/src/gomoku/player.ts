import type { Game } from "./game.js";
import type { Move } from "./notation.js";

/** What makes computer players interchangeable. */
export interface Player {
  readonly name: string;
  /**
   * A legal move for the side to move, or `PASS` if it has none. The game must not be over, and
   * is left as it was.
   */
  chooseMove(game: Game): Move;
}

/** A player that may think elsewhere, as on a worker. Every `Player` is one too. */
export interface AsyncPlayer {
  readonly name: string;
  /** `signal` aborts when the move is no longer wanted. */
  chooseMove(game: Game, signal: AbortSignal): Move | Promise<Move>;
}
