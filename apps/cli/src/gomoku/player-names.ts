export const COMPUTERS = ["random", "wintable", "reinforced", "minimax"] as const;
export type ComputerName = (typeof COMPUTERS)[number];

export const PLAYERS: readonly ("human" | ComputerName)[] = ["human", ...COMPUTERS];
export type PlayerName = (typeof PLAYERS)[number];

/** The opponent, the adviser for hints, and who answers `reply`. */
export const DEFAULT_COMPUTER: ComputerName = "minimax";
export const DEFAULT_LEVEL = 7;
export const MAX_LEVEL = 10;
