// Lists solutions in lexicographic order, though the kernel finds them in another. It lists part by
// part, or, if all the solutions of an empty board fit in memory, it finds them at once by symmetry.

import { checkBoolean, checkOptions, checkWhole } from "@queenstone/core/internal";
import { openSquares, type Puzzle } from "@queenstone/core/queens";
import { ListingKernel, MAX_NARROW_SIZE } from "./kernel.js";
import type { PartialBoard } from "./partial-board.js";
import { partsFrom, partsIn, partsOf, type Share } from "./parts.js";

/** The options of {@link solutions} and {@link solutionBatches}. */
export interface ListOptions {
  /**
   * Lists only the fundamental solutions. Of the solutions that are rotations or reflections of each
   * other, that keeps the first.
   */
  readonly unique?: boolean;
  /** How many solutions to leave out at the start. They are counted, which is quicker than listing. */
  readonly skip?: number;
}

/** A checked request. */
export interface Listing extends Required<ListOptions> {
  readonly squares: Int32Array;
  /** Whether it is quicker as a whole, by symmetry, than part by part. */
  readonly bySymmetry: boolean;
}

/** A share of a listing, for one thread. */
export interface ListTask extends Required<ListOptions> {
  readonly share: Share;
}

export interface ListTaskResult {
  readonly batches: Uint8Array[];
  /** Less than the task's `skip`, if its share has fewer solutions. */
  readonly skipped: number;
  /** How long the task took. */
  readonly ms: number;
}

/** On a smaller board, the frames have too few solutions to pay for setting them up. */
const MIN_SYMMETRY_SIZE = 10;

/**
 * Lists every solution in lexicographic order, as `solutions` of `@queenstone/solver/queens` does.
 * Each comes as a new array that holds the 0-based column of each row's queen.
 *
 * @param board A puzzle, or the size of an empty board. Either may have 32 rows at most.
 * @throws A `QueenstoneError` for a bad argument, at the call and not at the first solution.
 * @example
 * [...solutions(4)]; // → [[1, 3, 0, 2], [2, 0, 3, 1]]
 */
export function solutions(
  board: number | Puzzle,
  options?: ListOptions,
): IterableIterator<number[]> {
  const listing = listingOf(board, options);
  return oneByOne(viewsOf(listing), listing.squares.length);
}

/**
 * Lists the same solutions as {@link solutions}, but packed, which saves making an array for each. A
 * batch holds one or more whole solutions, one after the other, with a byte for each row's column.
 * Each batch is a new array.
 *
 * @example
 * [...solutionBatches(4)].flatMap((batch) => [...batch]); // → [1, 3, 0, 2, 2, 0, 3, 1]
 */
export function solutionBatches(
  board: number | Puzzle,
  options?: ListOptions,
): IterableIterator<Uint8Array> {
  return batchesOf(listingOf(board, options));
}

export function listingOf(board: number | Puzzle, options?: ListOptions): Listing {
  const squares = openSquares(board);
  checkOptions(options ?? {});
  const { unique, skip = 0 } = options ?? {};
  checkBoolean("unique", unique);
  checkWhole("skip", skip, 0);
  const n = squares.length;
  const isEmpty = squares.every((open) => open === 2 ** n - 1);
  const bySymmetry = isEmpty && n >= MIN_SYMMETRY_SIZE && n <= MAX_NARROW_SIZE;
  return { squares, unique: unique ?? false, skip, bySymmetry };
}

export function* batchesOf(listing: Listing): IterableIterator<Uint8Array> {
  for (const batch of viewsOf(listing)) yield batch.slice();
}

/** Yields batches in the kernel's memory, where each overwrites the last. */
function* viewsOf(listing: Listing): Generator<Uint8Array, void> {
  const { squares, unique, skip, bySymmetry } = listing;
  const n = squares.length;
  const kernel = new ListingKernel(n);
  try {
    const firstFew = bySymmetry ? firstFewOf(n, unique) : Infinity;
    if (firstFew === 0) return yield* listBySymmetry(kernel, unique, skip);
    const { parts, before } =
      skip < firstFew ? { parts: partsOf(squares, unique), before: 0 } : seek(kernel, listing);
    let listed = 0;
    for (const batch of listParts(kernel, parts, { unique, skip: skip - before })) {
      yield batch;
      listed += batch.length / n;
      if (listed >= firstFew) return yield* listBySymmetry(kernel, unique, skip + listed);
    }
  } finally {
    kernel.release();
  }
}

/**
 * The parts of an empty board from the prefix in which the listing starts, and how many solutions come
 * before them. Those are counted by symmetry, and none is stored.
 */
function seek(
  kernel: ListingKernel,
  { squares, unique, skip }: Listing,
): { parts: Iterable<PartialBoard>; before: number } {
  let [prefix, before] = [0, 0];
  for (const tally of kernel.tallyEmptyBoard(unique)) {
    if (before + tally > skip) break;
    before += tally;
    prefix++;
  }
  return { parts: partsFrom(prefix, squares, unique), before };
}

/**
 * How many solutions come part by part before the search by symmetry starts, so that a reader who wants
 * only a few does not wait for all. It is about one in 200, or none if all take only a moment.
 */
function firstFewOf(n: number, unique: boolean): number {
  // Each size has about five times as many solutions as the one before.
  return n < 13 ? 0 : 5 ** (n - 9) / (unique ? 8 : 1);
}

export function listTask(task: ListTask): ListTaskResult {
  const { subtrees } = task.share;
  const kernel = new ListingKernel(subtrees[0]!.squares.length);
  const start = Date.now();
  const listing = listParts(kernel, partsIn(subtrees), task);
  const batches: Uint8Array[] = [];
  let step = listing.next();
  for (; !step.done; step = listing.next()) batches.push(step.value.slice());
  kernel.release();
  return { batches, skipped: step.value, ms: Date.now() - start };
}

/** Returns how many solutions it skipped. */
function* listParts(
  kernel: ListingKernel,
  parts: Iterable<PartialBoard>,
  { unique, skip }: Required<ListOptions>,
): Generator<Uint8Array, number> {
  let skipped = 0;
  for (const part of parts) {
    // Only its images show whether a solution is fundamental, so those cannot just be counted.
    const count = skipped < skip && !unique ? kernel.complete(part) : Infinity;
    if (count < Infinity && skipped + count <= skip) {
      skipped += count;
      continue;
    }
    const n = part.squares.length;
    for (const batch of kernel.batches(0, kernel.listPart(part), unique)) {
      const dropped = Math.min(skip - skipped, batch.length / n);
      skipped += dropped;
      if (dropped * n < batch.length) yield batch.subarray(dropped * n);
    }
  }
  return skipped;
}

/** The second half of a listing is the first half's mirror images, in reverse order. */
function* listBySymmetry(
  kernel: ListingKernel,
  unique: boolean,
  skip: number,
): Generator<Uint8Array, void> {
  const ends = kernel.listEmptyBoard(unique);
  const groups = ends.map((end, column) => ({ first: ends[column - 1] ?? 0, end }));
  // A group is sorted only when the reader gets to it.
  for (const { first, end } of groups.filter(({ end }) => end > skip)) {
    kernel.sort(first, end);
    yield* kernel.batches(Math.max(first, skip), end);
  }
  if (unique) return;
  const mirroredEnd = 2 * ends.at(-1)! - skip;
  for (const { first, end } of groups.filter(({ first }) => first < mirroredEnd).reverse()) {
    if (end <= skip) kernel.sort(first, end);
    yield* kernel.mirroredBatches(first, Math.min(end, mirroredEnd));
  }
}

/** Where an iterator inherits helpers such as `take` from, in the runtimes that have them. */
const ITERATOR_PROTOTYPE: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** A generator would take half as long again, since V8 cannot inline it into the reader's loop. */
function oneByOne(batches: Generator<Uint8Array, void>, n: number): IterableIterator<number[]> {
  const none = new Uint8Array(0);
  let batch: Uint8Array = none;
  let start = 0;
  return Object.assign(Object.create(ITERATOR_PROTOTYPE), {
    next(): IteratorResult<number[]> {
      if (start >= batch.length) {
        [batch, start] = [batches.next().value ?? none, 0];
        if (batch === none) return { value: undefined, done: true };
      }
      start += n;
      return { value: solutionAt(batch, start - n, n), done: false };
    },
    return(): IteratorResult<number[]> {
      batch = none;
      batches.return();
      return { value: undefined, done: true };
    },
  });
}

function solutionAt(batch: Uint8Array, start: number, n: number): number[] {
  const columns = new Array<number>(n);
  for (let row = 0; row < n; row++) columns[row] = batch[start + row]!;
  return columns;
}
