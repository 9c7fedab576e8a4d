// Counts the solutions of a puzzle on the listing kernel, without recording them.

import { checkMilliseconds, checkOptions } from "@queenstone/core/internal";
import { openSquares, type Puzzle } from "@queenstone/core/queens";
import { ListingKernel } from "./kernel.js";
import { branchOnTightestLine, fitsKernel, partialBoard } from "./partial-board.js";

/** The options of {@link countCompletions}. */
export interface CompletionOptions {
  /** How many milliseconds to count before giving up. There is no limit by default. */
  readonly timeMs?: number;
}

/**
 * The result of {@link countCompletions}: the exact `total`, or, if the time ran out, the number of
 * solutions found until then in `atLeast`.
 */
export type CompletionCount =
  | { readonly status: "counted"; readonly total: bigint }
  | { readonly status: "timeout"; readonly atLeast: bigint };

/** A board with this many choices takes up to about 10 ms, and then the clock is read. */
const CHOICES_PER_SLICE = 2 ** 48;

/**
 * Counts the solutions that keep the puzzle's given queens and avoid its banned diagonals, for n up
 * to 32. The function of this name in `@queenstone/solver/queens` is slower, but takes any size.
 *
 * @param board A puzzle, or the size of an empty board.
 * @throws A `QueenstoneError` if the puzzle or an option is malformed, or with the code
 *   `SIZE_TOO_LARGE` if n is over 32.
 * @example
 * countCompletions({ n: 8, given: [{ row: 0, column: 0 }] }).total; // → 4n
 */
export function countCompletions(
  board: number | Puzzle,
  options: CompletionOptions = {},
): CompletionCount {
  const squares = openSquares(board);
  checkOptions(options);
  const { timeMs = Infinity } = options;
  checkMilliseconds("timeMs", timeMs);
  const deadline = Date.now() + timeMs;

  const kernel = new ListingKernel(squares.length);
  const stack = [partialBoard(squares)];
  let total = 0n;
  for (let part = stack.pop(); part; part = stack.pop()) {
    if (fitsKernel(part, CHOICES_PER_SLICE)) total += BigInt(kernel.complete(part));
    else stack.push(...branchOnTightestLine(part));
    if (Date.now() >= deadline) break;
  }
  kernel.release();
  return stack.length === 0 ? { status: "counted", total } : { status: "timeout", atLeast: total };
}
