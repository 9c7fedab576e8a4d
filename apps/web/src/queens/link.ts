// What the queens view shows, and its form in a link.

import { formatSquare, parseSquares, type Square } from "@queenstone/core/queens";
import { Fields } from "../address-fields.js";

export const ACTIVITIES = ["place", "watch", "browse", "race"] as const;
export const MAX_N = 20;

export interface Puzzle {
  readonly n: number;
  readonly activity: (typeof ACTIVITIES)[number];
  /** The queens that stand on the board for placing. */
  readonly queens: readonly Square[];
  /** Which solutions are browsed, and the number of the one on show, from 1. */
  readonly unique: boolean;
  readonly solution: number;
}

/** A link without queens leaves the visitor's own on the board. */
export type QueensLink = Puzzle;

export const NEW_PUZZLE: Puzzle = {
  n: 8,
  activity: "place",
  queens: [],
  unique: false,
  solution: 1,
};

export const QUEENS_KEYS = ["n", "queens", "do", "unique", "solution"] as const;
type Key = (typeof QUEENS_KEYS)[number];

const DEFAULTS = allFieldsOf(NEW_PUZZLE);

export function formatQueens(queens: readonly Square[]): string {
  return queens.map(formatSquare).join("");
}

/** A square that is named twice holds one queen. */
export function parseQueens(text: string, n: number): Square[] {
  const squares = parseSquares(text, n);
  return [...new Map(squares.map((square) => [formatSquare(square), square])).values()];
}

export function allFieldsOf(puzzle: Puzzle): Record<Key, string> {
  return {
    n: String(puzzle.n),
    queens: formatQueens(puzzle.queens),
    do: puzzle.activity,
    unique: String(puzzle.unique),
    solution: String(puzzle.solution),
  };
}

/** Only what the activity shows, and nothing that has its default value. */
export function linkFieldsOf({
  n,
  activity,
  queens,
  unique,
  solution,
}: Puzzle): Record<string, string> {
  const fields = allFieldsOf({
    ...NEW_PUZZLE,
    n,
    activity,
    ...(activity === "place" && { queens }),
    ...(activity === "browse" && { unique, solution }),
  });
  const changed = QUEENS_KEYS.filter((key) => fields[key] !== DEFAULTS[key]);
  return Object.fromEntries(changed.map((key) => [key, fields[key]]));
}

/** Passes over keys that are not its own. Throws with the cause if a value is wrong. */
export function readQueensLink(params: URLSearchParams): QueensLink {
  const fields = new Fields({ ...DEFAULTS, ...Object.fromEntries(params) });
  const n = fields.whole("n", 1, MAX_N);
  return {
    n,
    queens: parseQueens(fields.text("queens"), n),
    activity: fields.oneOf("do", ACTIVITIES),
    unique: fields.flag("unique"),
    solution: fields.whole("solution", 1, Number.MAX_SAFE_INTEGER),
  };
}
