import type { Colour, GameRecord } from "@queenstone/core/gomoku";
import { defaultComputer } from "../computers.js";
import { hasLevels, MAX_LEVEL, PLAYERS, type PlayerName } from "../player-names.js";

/** Who plays a colour. */
export interface Seat {
  readonly name: PlayerName;
  readonly level?: number;
}

export type Seats = Readonly<Record<Colour, Seat>>;

export interface SeatFlags {
  readonly black?: PlayerName;
  readonly white?: PlayerName;
  readonly level?: number;
}

/** The flags decide, then the names in a resumed game, and then the defaults. */
export function chooseSeats(flags: SeatFlags, names: GameRecord["names"]): Seats {
  function seat(colour: Colour, usual: PlayerName): Seat {
    const saved = parseSeat(names?.[colour] ?? "");
    const name = flags[colour] ?? saved?.name ?? usual;
    return { name, level: hasLevels(name) ? (flags.level ?? saved?.level) : undefined };
  }
  return { black: seat("black", "human"), white: seat("white", defaultComputer()) };
}

export function namesSeats(names: GameRecord["names"]): boolean {
  return [names?.black, names?.white].every((name) => parseSeat(name ?? ""));
}

/** How a seat is shown, and saved as its player's name. */
export function formatSeat({ name, level }: Seat): string {
  return level ? `${name} level ${level}` : name;
}

function parseSeat(text: string): Seat | undefined {
  const [, word, digits] = /^(\w+)(?: level ([1-9]\d*))?$/.exec(text) ?? [];
  const name = PLAYERS.find((player) => player === word);
  return name && { name, level: digits ? Math.min(Number(digits), MAX_LEVEL) : undefined };
}
