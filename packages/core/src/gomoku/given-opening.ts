// How a record shows that an organiser, and no player, made its first moves.

import type { GameRecord } from "./record.js";

/** c-gomoku-cli and our own referee write this on each move of a given opening. */
export const OPENING_COMMENT = "opening move";

/** Less than this is a program's overhead, and no thought. */
const THOUGHT_MS = 10;
/** Nobody has made five by then. */
const LONGEST_BARE_OPENING = 8;

/** The number of moves at the start that are called opening moves, or that took no time. */
export function givenOpeningLength({ moves, times, comments }: GameRecord): number {
  const isCalledOpening = (_: unknown, index: number): boolean =>
    String(comments?.[index + 1]).startsWith(OPENING_COMMENT);
  // `Game.replay` takes a record whose times and comments nobody has checked.
  const known = Array.isArray(times) ? times.slice(0, moves.length) : [];
  const untimed = untimedLength(known.map((ms) => (Number.isFinite(ms) ? ms : 0)));
  return Math.max(leading(moves, isCalledOpening), untimed);
}

function untimedLength(times: readonly number[]): number {
  // Piskvork charges the first stone with the time that it takes to start the game.
  const length = leading(times, (ms, index) => ms === 0 || (index === 0 && ms < THOUGHT_MS));
  const rest = times.slice(length);
  if (rest.length === 0) return times[0] && length <= LONGEST_BARE_OPENING ? length : 0;
  // Among players who answer at once, a time of zero says nothing.
  const total = rest.reduce((sum, ms) => sum + ms, 0);
  return total >= THOUGHT_MS * rest.length ? length : 0;
}

function leading<Item>(
  items: readonly Item[],
  fits: (item: Item, index: number) => boolean,
): number {
  const first = items.findIndex((item, index) => !fits(item, index));
  return first < 0 ? items.length : first;
}
