// What a computer player must provide, and what is done for one that knows no opening rule.

import { QueenstoneError, quote } from "../error.js";
import { checkPoint } from "./board.js";
import type { Game } from "./game.js";
import { type Move, toMoveNumber } from "./notation.js";
import type { OpeningPhase } from "./opening-rules/phase.js";
import { distanceBetween, type OpeningAction } from "./opening-rules/turn.js";

/** A computer player that chooses its move on the calling thread. Any such object can play. */
export interface Player {
  /** The name that games and results show. */
  readonly name: string;
  /**
   * A legal move for the side to move, or `PASS` if it has none. The game must not be over, and
   * is left as it was.
   */
  chooseMove(game: Game): Move;
  /**
   * One of `opening.turn.actions`, under an opening rule. Without this method, or if it gives
   * `undefined`, the session or the referee acts for the player. The opening is left as it was.
   */
  chooseAction?(opening: OpeningPhase): OpeningAction | undefined;
}

/** A player that may think elsewhere, as on a worker. Every `Player` is one too. */
export interface AsyncPlayer {
  /** The name that games and results show. */
  readonly name: string;
  /**
   * A move as `Player` gives it, or a promise of one. `signal` aborts when it is no longer wanted.
   */
  chooseMove(game: Game, signal: AbortSignal): Move | Promise<Move>;
  /** An action as `Player` gives it, or a promise of one. */
  chooseAction?(
    opening: OpeningPhase,
    signal: AbortSignal,
  ): OpeningAction | undefined | Promise<OpeningAction | undefined>;
}

export function checkPlayer(name: string, player: AsyncPlayer): void {
  if (typeof player?.chooseMove === "function") return;
  const message = `${name} must be a player, which has a chooseMove method, not ${quote(player)}`;
  throw new QueenstoneError("INVALID_OPTION", message);
}

/**
 * A player without an action of its own never swaps, declares the fewest offers, and takes the
 * allowed point that is nearest to the move that it would play.
 */
export async function actionOf(
  player: AsyncPlayer,
  opening: OpeningPhase,
  signal: AbortSignal,
): Promise<OpeningAction> {
  const { game, turn } = opening;
  const { actions, points } = turn!;
  const own = await player.chooseAction?.(opening, signal);
  if (own !== undefined || points.length < 2 || signal.aborted) return own ?? actions[0]!;
  const wanted = toMoveNumber(await player.chooseMove(game, signal), game.size);
  checkPoint(wanted, game.size);
  const distances = points.map((point) => distanceBetween(point, wanted, game.size));
  return actions[distances.indexOf(Math.min(...distances))]!;
}
