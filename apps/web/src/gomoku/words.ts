// The words for moves, players, results and chances that the views share.

import {
  type Colour,
  formatMove,
  type GameDetails,
  type Move,
  PASS,
  type RecordedResult,
} from "@queenstone/core/gomoku";
import { levelOf, type PlayerConfig, type Players } from "@queenstone/play/players";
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

/** A side's name, or else its player. It is empty if nobody knows who played. */
export function nameOfSide(
  colour: Colour,
  names: GameDetails["names"],
  players: Players | undefined,
): string {
  return names?.[colour] || (players ? nameOfPlayer(players[colour]) : "");
}

function nameOfPlayer(player: PlayerConfig): string {
  const level = levelOf(player);
  const name = text.value.players[player.name];
  return level ? text.value.atLevel(name, level) : name;
}
