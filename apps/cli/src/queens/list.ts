// `queens list`, which may print billions of solutions into a slow pipe.

import type { Writable } from "node:stream";
import { QueenstoneError } from "@queenstone/core";
import type { Puzzle } from "@queenstone/core/queens";
import { type Lister, listQueens } from "@queenstone/jobs";
import { EXIT, Failure } from "@queenstone/terminal";
import { batchFormatter } from "@queenstone/wasm/internal/solutions";
import { MAX_LIST_SIZE } from "@queenstone/wasm/solutions";
import { printAll, write } from "../output.js";
import { checkFormat, FORMATS, type FormatName, formatSolution } from "./formats.js";
import { describeAttack, isEmpty, type PuzzleFlags, puzzleFrom } from "./puzzle.js";

export interface ListFlags extends PuzzleFlags {
  readonly impl?: Lister;
  readonly threads?: number;
  readonly unique?: boolean;
  readonly skip?: number;
  readonly limit?: number;
  readonly format: FormatName;
  readonly json?: boolean;
}

/** Which solutions to print, and how. */
interface Excerpt {
  readonly n: number;
  readonly format: FormatName;
  readonly skip: number;
  readonly limit: number;
}

export async function list(size: number | undefined, flags: ListFlags): Promise<void> {
  const puzzle = await puzzleFrom(size, flags);
  const { n } = puzzle;
  const { skip = 0, limit = Infinity } = flags;
  const excerpt = { n, format: flags.json ? "json" : flags.format, skip, limit };
  if (n > MAX_LIST_SIZE) checkWidePuzzle(puzzle, flags);
  checkFormat(excerpt.format, n);
  if (limit === 0) return;

  const printed = await print(puzzle, flags, excerpt);
  if (printed > 0) return;
  const subject = isEmpty(puzzle) ? `n = ${n}` : "the puzzle";
  const kind = flags.unique && (skip > 0 || !isEmpty(puzzle)) ? "fundamental solution" : "solution";
  const which = skip > 0 ? ` number ${skip + 1}` : "";
  throw new Failure(`${subject} has no ${kind}${which}${describeAttack(puzzle)}`, EXIT.negative);
}

function checkWidePuzzle(puzzle: Puzzle, { unique, impl }: ListFlags): void {
  const { n } = puzzle;
  if (isEmpty(puzzle)) throw new Failure(`n must be from 1 to ${MAX_LIST_SIZE}, not ${n}`);
  const flag = unique ? "--unique" : impl && "--impl";
  if (flag) throw new Failure(`n = ${n} is too large: ${flag} goes up to n = ${MAX_LIST_SIZE}`);
}

/** Returns how many solutions it printed. */
async function print(puzzle: Puzzle, flags: ListFlags, excerpt: Excerpt): Promise<number> {
  const { impl, threads, unique, skip } = flags;
  if (puzzle.n > MAX_LIST_SIZE) {
    return printEach((await import("@queenstone/solver/queens")).completions(puzzle), excerpt);
  }
  let printBatches: BatchPrinter;
  try {
    printBatches = batchPrinter(excerpt, process.stdout);
  } catch (error) {
    // A runtime without WebAssembly can still list, in TypeScript alone.
    const unsupported = error instanceof QueenstoneError && error.code === "WASM_UNSUPPORTED";
    if (!unsupported || impl === "wasm") throw error;
    const { solutions } = await import("@queenstone/solver/queens");
    return printEach(solutions(puzzle, { unique }), excerpt);
  }
  return printBatches(listQueens(puzzle, { impl, threads, unique, skip }));
}

/** Takes no batch until the reader has taken the last one's text. Returns how many it printed. */
type BatchPrinter = (batches: AsyncIterable<Uint8Array>) => Promise<number>;

export function batchPrinter({ n, format, skip, limit }: Excerpt, output: Writable): BatchPrinter {
  const { gap = "", label, opening, queen, separator, closing } = FORMATS[format];
  const queens = Array.from({ length: n }, (_, column) => queen(column, n));
  const textsOf = batchFormatter({
    start: gap + (label ?? opening(n)),
    afterNumber: label && opening(n),
    queens: queens.map((text) => text + separator),
    lastQueens: queens.map((text) => text + closing),
  });

  return async (batches) => {
    let printed = 0;
    // The first solution has no gap before it.
    let unwanted = gap.length;
    for await (const batch of batches) {
      const count = Math.min(batch.length / n, limit - printed);
      for (const text of textsOf(batch.subarray(0, count * n), skip + printed + 1)) {
        await write(output, text.subarray(unwanted));
        unwanted = 0;
      }
      printed += count;
      if (printed === limit) break;
    }
    return printed;
  };
}

async function printEach(
  solutions: Iterable<ArrayLike<number>>,
  { format, skip, limit }: Excerpt,
): Promise<number> {
  let number = 0;
  let printed = 0;
  for (const columns of solutions) {
    if (++number <= skip) continue;
    const gap = printed > 0 ? FORMATS[format].gap : "";
    await printAll([gap ?? "", ...formatSolution(columns, format, number)]);
    if (++printed === limit) break;
  }
  return printed;
}
