// Cuts a listing into parts by placing the queens of the first rows. The parts come in lexicographic
// order, so each can be searched in any order and sorted by itself, also on another thread.

import {
  branchOnRow,
  fitsKernel,
  lowestBitOf,
  type PartialBoard,
  partialBoard,
} from "./partial-board.js";

/** The first parts are tiny, so that the first solution comes at once. */
const FIRST_CHOICES = 2 ** 24;
/** A part this large takes a few milliseconds, and has up to about 70,000 solutions. */
const MOST_CHOICES = 2 ** 46;
/** A share that takes this long hides the cost of its messages, and its solutions need little memory. */
const SHARE_MS = 10;
/** Subtrees differ much in size, and a few together vary less. */
const SUBTREES_PER_SHARE = 8;

/** Subtrees of the search, in order, for one thread to cut into parts and list. */
export interface Share {
  readonly subtrees: readonly PartialBoard[];
  /** The limit by which they were cut. */
  readonly mostChoices: number;
}

/** With `unique`, the parts leave out most solutions that are not fundamental, but not all. */
export function* partsOf(squares: Int32Array, unique: boolean): IterableIterator<PartialBoard> {
  let mostChoices = FIRST_CHOICES;
  for (const part of cut(rootsOf(squares, unique), (board) => fitsKernel(board, mostChoices))) {
    yield part;
    mostChoices = Math.min(2 * mostChoices, MOST_CHOICES);
  }
}

/** The parts of an empty board from a prefix on, as `ListingKernel.tallyEmptyBoard` numbers them. */
export function* partsFrom(
  first: number,
  squares: Int32Array,
  unique: boolean,
): IterableIterator<PartialBoard> {
  for (let prefix = first; prefix >> 4 < squares.length; prefix++) {
    const columns = [prefix >> 4, prefix & 15];
    const open = squares.map((all, row) => (row < 2 ? all & (1 << columns[row]!) : all));
    yield* partsOf(open, unique);
  }
}

export function partsIn(subtrees: readonly PartialBoard[]): IterableIterator<PartialBoard> {
  return cut(subtrees, (board) => fitsKernel(board, MOST_CHOICES));
}

/**
 * Cuts a listing into shares of about equal time. On a wide board a part is searched more quickly than
 * it is sent to a thread, so a share holds whole subtrees, and their size follows the times reported.
 */
export class ShareCutter {
  readonly #subtrees: Iterator<PartialBoard>;
  #mostChoices = MOST_CHOICES;
  /** The first shares are small, so that the first solution comes at once. */
  #count = 1;

  constructor(squares: Int32Array, unique: boolean) {
    this.#subtrees = cut(rootsOf(squares, unique), ({ choices }) => choices <= this.#mostChoices);
  }

  /** The next share, or `undefined` after the last. */
  next(): Share | undefined {
    const subtrees: PartialBoard[] = [];
    while (subtrees.length < this.#count) {
      const { done, value } = this.#subtrees.next();
      if (done) break;
      subtrees.push(value);
    }
    this.#count = Math.min(this.#count + 1, SUBTREES_PER_SHARE);
    return subtrees.length > 0 ? { subtrees, mostChoices: this.#mostChoices } : undefined;
  }

  /** Sizes the next shares by the time that one took. They grow slowly, and shrink at once. */
  report({ mostChoices }: Share, ms: number): void {
    // The time grows about as the square root of the choices.
    const factor = Math.min((SHARE_MS / ms) ** 2, 2);
    this.#mostChoices = Math.max(factor * mostChoices, MOST_CHOICES);
  }
}

/** Branches on the first free row until each board is small enough, in lexicographic order. */
function* cut(
  roots: readonly PartialBoard[],
  isSmall: (board: PartialBoard) => boolean,
): IterableIterator<PartialBoard> {
  const stack = [...roots].reverse();
  for (let board = stack.pop(); board; board = stack.pop()) {
    if (isSmall(board)) yield board;
    else stack.push(...branchOnRow(board, lowestBitOf(board.freeRows)).reverse());
  }
}

function rootsOf(squares: Int32Array, unique: boolean): PartialBoard[] {
  return (unique ? withEachMargin(squares) : [squares]).flatMap((root) => partialBoard(root) ?? []);
}

/**
 * In a fundamental solution, no queen on an edge is nearer to a corner than the top row's queen is
 * to the left one. This gives the squares that are left for each such distance, or margin.
 */
function withEachMargin(squares: Int32Array): Int32Array[] {
  const last = squares.length - 1;
  return Array.from({ length: (last >> 1) + 1 }, (_, margin) =>
    squares.map((open, row) => {
      if (row === 0) return open & (1 << margin);
      if (row === last) open &= 2 ** (last + 1 - margin) - 2 ** margin;
      return Math.min(row, last - row) < margin ? open & ~(1 | (1 << last)) : open;
    }),
  );
}
