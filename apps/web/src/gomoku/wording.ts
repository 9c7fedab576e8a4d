import {
  formatMove,
  type Game,
  type Move,
  opponentOf,
  PASS,
  type RecordedResult,
} from "@queenstone/core/gomoku";
import { type Line, winChance } from "@queenstone/wasm/engine";
import { text } from "../preferences.js";

export function nameOfMove(move: Move, size: number): string {
  return move === PASS ? text.value.pass : formatMove(move, size);
}

/** The mover's chances. Only a proof is 0 or 100. */
export function percentOf({ score, winIn }: Line): number {
  if (winIn !== null) return winIn > 0 ? 100 : 0;
  return Math.max(1, Math.min(Math.round(100 * winChance(score)), 99));
}

export function describeResult({ status }: Pick<RecordedResult, "status">): string {
  return status === "draw" ? text.value.draw : text.value.wins(text.value.colours[status]);
}

/** Why a game is over, or else its last move. */
export function describeLatest({ ending, moves, size, toMove }: Game): string {
  const t = text.value;
  const last = moves.at(-1);
  switch (ending?.reason) {
    case undefined:
      return last === undefined
        ? t.firstMove
        : t.played(t.colours[opponentOf(toMove)], nameOfMove(last, size));
    case "five":
      return t.fiveAfter(moves.length);
    case "full-board":
      return t.fullBoard;
    case "dead-board":
      return t.deadBoard;
    default:
      return t.foulPlayed(t.fouls[ending!.reason as keyof typeof t.fouls]);
  }
}
