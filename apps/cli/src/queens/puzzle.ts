// The flags with which `queens solve` and `queens list` take a puzzle.

import {
  attacks,
  formatSquare,
  MAX_PUZZLE_BYTES,
  type Puzzle,
  parseSquares,
  readPuzzle,
  type Square,
} from "@queenstone/core/queens";
import { Failure } from "@queenstone/terminal";

export interface PuzzleFlags {
  readonly given?: string;
  readonly file?: string;
  readonly diagonals?: number;
}

/** With more given queens than this, no attacking pair is looked for. */
const MAX_QUEENS_SEARCHED = 100_000;

/** Names two given queens that share a line, if there are any. */
export function describeAttack({ given = [] }: Puzzle): string {
  if (given.length > MAX_QUEENS_SEARCHED) return "";
  const queenOnLine = new Map<string, Square>();
  for (const queen of given) {
    const { row, column } = queen;
    for (const line of [`-${row}`, `|${column}`, `\\${row - column}`, `/${row + column}`]) {
      const other = queenOnLine.get(line);
      if (other && attacks(other, queen))
        return `: ${formatSquare(other)} and ${formatSquare(queen)} attack each other`;
      queenOnLine.set(line, queen);
    }
  }
  return "";
}

export async function puzzleFrom(
  n: number | undefined,
  { given = "", file, diagonals }: PuzzleFlags,
): Promise<Puzzle> {
  if (file === undefined) {
    if (n === undefined) throw new Failure("give n, or a puzzle with --file");
    if (diagonals !== undefined) throw new Failure("--diagonals needs --file");
    return { n, given: parseSquares(given, n) };
  }
  const { readInput, within } = await import("../input.js");
  const { name, content } = await readInput(file, MAX_PUZZLE_BYTES);
  const puzzle = within(name, () => readPuzzle(content, { diagonals }));
  if (n !== undefined && n !== puzzle.n)
    throw new Failure(`${name} is of n = ${puzzle.n}, not n = ${n}`);
  if (!given) return puzzle;
  return { ...puzzle, given: (puzzle.given ?? []).concat(parseSquares(given, puzzle.n)) };
}

export function isEmpty({ n: _, ...lists }: Puzzle): boolean {
  return Object.values(lists).every(({ length }) => length === 0);
}
