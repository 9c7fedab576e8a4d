// The players by name and level. This file loads no player, so a program's start-up can use it.

import type { Colour } from "@queenstone/core/gomoku";
import { MAX_LEVEL } from "@queenstone/wasm/engine";

export { MAX_LEVEL };

export const COMPUTERS = ["random", "wintable", "reinforced", "minimax", "engine"] as const;
export type ComputerName = (typeof COMPUTERS)[number];

export const PLAYERS: readonly ("human" | ComputerName)[] = ["human", ...COMPUTERS];
export type PlayerName = (typeof PLAYERS)[number];

export const DEFAULT_LEVEL: Readonly<Record<"engine" | "minimax", number>> = {
  engine: MAX_LEVEL,
  minimax: 7,
};

/** Who plays a colour. */
export interface PlayerConfig {
  readonly name: PlayerName;
  readonly level?: number;
}

export type Players = Readonly<Record<Colour, PlayerConfig>>;

export function hasLevels(name: PlayerName): name is keyof typeof DEFAULT_LEVEL {
  return name in DEFAULT_LEVEL;
}

/** The level at which a player plays, if it has levels. */
export function levelOf({ name, level }: PlayerConfig): number | undefined {
  return hasLevels(name) ? (level ?? DEFAULT_LEVEL[name]) : undefined;
}

/** How a player is shown, and how links and saved games name it. */
export function formatPlayer({ name, level }: PlayerConfig): string {
  return level ? `${name} level ${level}` : name;
}

export function namesOf({ black, white }: Players): Record<Colour, string> {
  return { black: formatPlayer(black), white: formatPlayer(white) };
}

export function parsePlayer(text: string): PlayerConfig | undefined {
  const [, word, digits] = /^(\w+)(?: level ([1-9]\d*))?$/.exec(text) ?? [];
  const name = PLAYERS.find((player) => player === word);
  return name && { name, level: digits ? Math.min(Number(digits), MAX_LEVEL) : undefined };
}
