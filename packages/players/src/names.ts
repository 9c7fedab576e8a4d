export const COMPUTERS = ["random", "wintable", "reinforced", "minimax", "engine"] as const;
export type ComputerName = (typeof COMPUTERS)[number];

export const PLAYERS: readonly ("human" | ComputerName)[] = ["human", ...COMPUTERS];
export type PlayerName = (typeof PLAYERS)[number];

export const MAX_LEVEL = 10;
export const DEFAULT_LEVEL = { engine: 10, minimax: 7 } as const;

export function hasLevels(name: PlayerName): boolean {
  return name in DEFAULT_LEVEL;
}
