// `queens solve`: finds one solution of a puzzle, or counts its solutions.

import { QueenstoneError } from "@queenstone/core";
import { formatSquare, type Puzzle } from "@queenstone/core/queens";
import { countQueens } from "@queenstone/jobs";
import {
  type CompletionCount,
  countCompletions,
  type Solved,
  solve as solvePuzzle,
} from "@queenstone/solver/queens";
import { EXIT, Failure, formatDuration } from "@queenstone/terminal";
import { MAX_COUNT_SIZE } from "@queenstone/wasm/queens";
import { MAX_LIST_SIZE } from "@queenstone/wasm/solutions";
import { printAll, write } from "../output.js";
import { countProgress, formatSolutions } from "./count.js";
import { checkFormat, FORMATS, type FormatName, formatSolution } from "./formats.js";
import { describeAttack, isEmpty, type PuzzleFlags, puzzleFrom } from "./puzzle.js";

export interface SolveFlags extends PuzzleFlags {
  readonly count?: boolean;
  readonly seed?: number;
  readonly time: number;
  readonly format: FormatName | "diagram";
  readonly json?: boolean;
}

type Outcome = (Solved & { readonly atLeast?: bigint }) | CompletionCount;

/** From this size on, an empty board is counted faster by `countQueens` than by the solver. */
const MIN_COUNTER_SIZE = 12;

export async function solve(size: number | undefined, flags: SolveFlags): Promise<void> {
  const puzzle = await puzzleFrom(size, flags);
  const { n } = puzzle;
  const format = flags.json ? "json" : flags.format;
  checkFormat(format, n);
  const timeMs = flags.time || Infinity;

  const result: Outcome = flags.count
    ? await count(puzzle, timeMs)
    : solvePuzzle(puzzle, { seed: flags.seed, timeMs });
  if (result.status === "solved") {
    return printAll(
      format === "diagram" ? diagramOf(result.columns) : formatSolution(result.columns, format),
    );
  }
  if (format === "json") {
    const asText = (_: string, value: unknown): unknown =>
      typeof value === "bigint" ? String(value) : value;
    const none = result.status === "none" && { columns: null };
    await write(process.stdout, `${JSON.stringify({ n, ...none, ...result }, asText)}\n`);
  } else if (result.status === "counted") {
    await write(process.stdout, `n = ${n}: ${formatSolutions(result.total)}\n`);
  }
  if (result.status === "none")
    throw new Failure(`there is no solution${describeAttack(puzzle)}`, EXIT.negative);
  if (result.status === "timeout") {
    const found = result.atLeast ? `, with ${formatSolutions(result.atLeast)} so far` : "";
    throw new Failure(
      `gave up at the time limit of ${formatDuration(timeMs)}${found}; --time sets it`,
      EXIT.undecided,
    );
  }
}

async function count(puzzle: Puzzle, timeMs: number): Promise<Outcome> {
  const { n } = puzzle;
  if (!isEmpty(puzzle) || n < MIN_COUNTER_SIZE || n > MAX_COUNT_SIZE) {
    return countPuzzle(puzzle, timeMs);
  }
  const signal = timeMs < Infinity ? AbortSignal.timeout(timeMs) : undefined;
  const { onProgress, stop } = countProgress();
  try {
    return {
      status: "counted",
      total: (await countQueens(n, { signal, onProgress }).finally(stop)).total,
    };
  } catch (error) {
    if (signal?.aborted) return { status: "timeout" };
    throw error;
  }
}

/** Forward checking takes the boards that are too wide for the kernel, and needs no WebAssembly. */
async function countPuzzle(puzzle: Puzzle, timeMs: number): Promise<CompletionCount> {
  try {
    if (puzzle.n <= MAX_LIST_SIZE) {
      return (await import("@queenstone/wasm/solutions")).countCompletions(puzzle, { timeMs });
    }
  } catch (error) {
    if (!(error instanceof QueenstoneError && error.code === "WASM_UNSUPPORTED")) throw error;
  }
  return countCompletions(puzzle, { timeMs });
}

/** As a chess player sees it, with row 0 at the bottom as rank 1. */
function* diagramOf(columns: Int32Array): Iterable<string> {
  const n = columns.length;
  for (let row = n - 1; row >= 0; row--)
    yield `${String(row + 1).padStart(2)} ${FORMATS.board.queen(columns[row]!, n)}\n`;
  yield `   ${Array.from(columns, (_, column) => formatSquare({ row: 0, column }).charAt(0)).join(" ")}\n`;
}
