import { checkSize } from "@queenstone/core/internal";
import { isCanonical } from "@queenstone/core/queens";
import { MAX_LIST_SIZE } from "./limits.js";

export interface ListOptions {
  /** Only the fundamental solutions: the first of each class under rotation and reflection. */
  readonly unique?: boolean;
}

/**
 * Every solution in lexicographic order, found only as it is asked for. Each is a new array of
 * the queens' 0-based columns, row by row.
 */
export function solutions(n: number, options?: ListOptions): IterableIterator<number[]> {
  checkSize(n, MAX_LIST_SIZE, "listing");
  return options?.unique ? fundamentalSolutions(n) : search(new Int32Array(n).fill(span(0, n)));
}

/**
 * A symmetry can bring any queen on an edge to the top row. So in a canonical solution, none of
 * them is nearer to a corner than the top row's, which rules out most others before they are built.
 */
function* fundamentalSolutions(n: number): IterableIterator<number[]> {
  for (let margin = 0; 2 * margin < n; margin++) {
    const allowed = new Int32Array(n).fill(span(1, n - 1)).fill(span(0, n), margin, n - margin);
    allowed[n - 1] = span(margin, n - margin);
    allowed[0] = 1 << margin;
    for (const solution of search(allowed)) if (isCanonical(solution)) yield solution;
  }
}

/** The columns from `first` up to `end`, as a mask. */
function span(first: number, end: number): number {
  return (2 ** end - 2 ** first) | 0;
}

/** The `bitboard` search over the `allowed` squares, with a stack of its own so it can pause. */
function* search(allowed: Int32Array): IterableIterator<number[]> {
  const n = allowed.length;
  const columns = new Array<number>(n).fill(0);
  const advance = stepper(allowed, columns);
  while (advance()) yield columns.slice();
}

/** Returns a function that moves `columns` on to the next solution, if there is one. */
function stepper(allowed: Int32Array, columns: number[]): () => boolean {
  const last = allowed.length - 1;
  const taken = new Int32Array(last + 1);
  const left = new Int32Array(last + 1);
  const right = new Int32Array(last + 1);
  const untried = allowed.slice();
  let pausedRow = 0;

  return () => {
    for (let row = pausedRow; row >= 0; ) {
      const open = untried[row]!;
      if (open === 0) {
        row--;
        continue;
      }
      const queen = open & -open;
      untried[row] = open ^ queen;
      columns[row] = 31 - Math.clz32(queen);
      if (row === last) {
        pausedRow = row;
        return true;
      }
      const nextTaken = taken[row]! | queen;
      const nextLeft = (left[row]! | queen) << 1;
      const nextRight = (right[row]! | queen) >>> 1;
      const nextOpen = allowed[row + 1]! & ~(nextTaken | nextLeft | nextRight);
      if (nextOpen === 0) continue;
      row++;
      taken[row] = nextTaken;
      left[row] = nextLeft;
      right[row] = nextRight;
      untried[row] = nextOpen;
    }
    return false;
  };
}
