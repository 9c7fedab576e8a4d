// The settings for the next game. They never change a game that has begun.

import { signal } from "@preact/signals";
import { OpeningPhase, type OpeningRule } from "@queenstone/core/gomoku";
import { NEW_GAME } from "@queenstone/play/game-state";
import { namesOf, parsePlayer } from "@queenstone/play/players";
import type { GameSettings } from "@queenstone/play/study";
import { store, stored } from "../storage.js";

const STORAGE_KEY = "next-game";
const DEFAULTS: GameSettings = {
  size: 15,
  rule: "freestyle",
  openingRule: "free",
  players: NEW_GAME.players,
};

export const nextGame = signal(nextGameFrom(stored(STORAGE_KEY)));

export function nextGameFrom(saved: Record<string, unknown>): GameSettings {
  const { size, rule, openingRule } = { ...DEFAULTS, ...saved } as GameSettings;
  const [black = DEFAULTS.players.black, white = DEFAULTS.players.white] = [
    saved.black,
    saved.white,
  ].map((name) => parsePlayer(String(name)));
  const settings = { size, rule, openingRule, players: { black, white } };
  // One tab may have chosen a board that is too small for another's opening rule.
  return [settings, { ...settings, openingRule: "free" } as const].find(isPossible) ?? DEFAULTS;
}

export function isPossible({ size, rule, openingRule }: GameSettings): boolean {
  try {
    return !!new OpeningPhase(openingRule, { size, rule });
  } catch {
    return false;
  }
}

/** An opening rule that the board is too small for is dropped. Only what changes is stored, as tabs share that. */
export function changeNextGame(change: Partial<GameSettings>): void {
  const before = fieldsOf(nextGame.value);
  const wanted = { ...nextGame.value, ...change };
  nextGame.value = isPossible(wanted) ? wanted : { ...wanted, openingRule: "free" };
  const changed = Object.entries(fieldsOf(nextGame.value)).filter(
    ([key, value]) => value !== before[key],
  );
  store(STORAGE_KEY, { ...stored(STORAGE_KEY), ...Object.fromEntries(changed) });
}

function fieldsOf({ players, ...board }: GameSettings): Record<string, unknown> {
  return { ...board, ...namesOf(players) };
}

/** Renju's opening rules bring renju with them, and the others leave the rule alone. */
export function withOpeningRule(openingRule: OpeningRule): Partial<GameSettings> {
  return new OpeningPhase(openingRule).game.rule === "renju"
    ? { openingRule, rule: "renju" }
    : { openingRule };
}
