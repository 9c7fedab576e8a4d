// The queens view in the browser's storage: what it showed last, and the recent boards of each n.
// A tab only adds to the boards that it finds there, so it never removes those of another.

import type { Square } from "@queenstone/core/queens";
import { store, stored } from "../storage.js";
import {
  allFieldsOf,
  formatQueens,
  NEW_PUZZLE,
  type Puzzle,
  parseQueens,
  readQueensLink,
} from "./link.js";

const KEY = "queens";
const VERSION = 1;
/** For each n. */
const BOARDS_KEPT = 200;

export type Board = Pick<Puzzle, "n" | "queens">;

function read(): { shown?: unknown; boards?: unknown } {
  const saved = stored(KEY);
  return saved.version === VERSION ? saved : {};
}

function write(change: object): void {
  const { version } = stored(KEY);
  // What a later release has saved is not ours to replace.
  if (typeof version === "number" && version > VERSION) return;
  store(KEY, { ...read(), ...change, version: VERSION });
}

function puzzleIn(link: unknown): Puzzle | undefined {
  try {
    return typeof link === "string" ? readQueensLink(new URLSearchParams(link)) : undefined;
  } catch {
    return undefined;
  }
}

/** The newest is last. A damaged one is left out. */
export function savedBoards(n: number): Square[][] {
  const boards: unknown = Object(read().boards)[n];
  return (Array.isArray(boards) ? boards : []).flatMap((text) => {
    try {
      return [parseQueens(text, n)];
    } catch {
      return [];
    }
  });
}

/** Makes it the newest board of its n. */
export function saveBoard({ n, queens }: Board): void {
  const text = formatQueens(queens);
  const others = savedBoards(n)
    .map(formatQueens)
    .filter((each) => each !== text);
  write({ boards: { ...Object(read().boards), [n]: [...others, text].slice(-BOARDS_KEPT) } });
}

export function saveShown(puzzle: Puzzle): void {
  const { queens: _, ...fields } = allFieldsOf(puzzle);
  write({ shown: String(new URLSearchParams(fields)) });
}

export function savedPuzzle(): Puzzle {
  // The page's first release kept the queens in one address with the gomoku game.
  const earlier = stored(KEY).version === undefined && puzzleIn(stored("page").address);
  if (earlier) {
    saveBoard(earlier);
    saveShown(earlier);
    return earlier;
  }
  const shown = puzzleIn(read().shown) ?? NEW_PUZZLE;
  return { ...shown, queens: savedBoards(shown.n).at(-1) ?? [] };
}
