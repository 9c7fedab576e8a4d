import { QueenstoneError, quote } from "../error.js";

/** One queen to a row: entry `r` is the 0-based column of the queen in row `r`. */
export type Columns = ArrayLike<number>;

/** Two queens that attack each other. An anti-diagonal runs from top right to bottom left. */
export interface Conflict {
  readonly rows: readonly [number, number];
  readonly line: "column" | "diagonal" | "anti-diagonal";
}

const NO_ROW = -1;

/** Refuses anything but n ≥ 1 columns, each on the n×n board. */
export function checkColumns(columns: Columns): void {
  const n = columns?.length;
  if (typeof columns !== "object" || !Number.isInteger(n) || n < 1) {
    throw new QueenstoneError("INVALID_BOARD", "a board must be a non-empty array of columns");
  }
  for (let row = 0; row < n; row++) {
    const column = columns[row]!;
    if (!Number.isInteger(column) || column < 0 || column >= n) {
      throw new QueenstoneError(
        "INVALID_BOARD",
        `row ${row} needs a column from 0 to ${n - 1}, not ${quote(column)}`,
      );
    }
  }
}

/**
 * Every pair of queens that share a line, ordered by the later row. The pairs come lazily, since
 * a bad board can have n²/2 of them; the time is linear in n plus the pairs taken.
 */
export function conflicts(columns: Columns): IterableIterator<Conflict> {
  checkColumns(columns);
  return findConflicts(columns);
}

/** Whether no two queens attack each other. Linear in n. */
export function isSolution(columns: Columns): boolean {
  return conflicts(columns).next().done === true;
}

function* findConflicts(columns: Columns): IterableIterator<Conflict> {
  const n = columns.length;
  // The queens of each line form a chain: `latest` is its head, `previous` its links.
  const chains = (line: Conflict["line"], slope: number, offset: number) => ({
    line,
    slope,
    offset,
    latest: new Int32Array(2 * n).fill(NO_ROW),
    previous: new Int32Array(n),
  });
  const kinds = [chains("column", 0, 0), chains("diagonal", -1, n), chains("anti-diagonal", 1, 0)];

  for (let row = 0; row < n; row++) {
    for (const { line, slope, offset, latest, previous } of kinds) {
      const index = columns[row]! + slope * row + offset;
      for (let other = latest[index]!; other !== NO_ROW; other = previous[other]!) {
        yield { rows: [other, row], line };
      }
      previous[row] = latest[index]!;
      latest[index] = row;
    }
  }
}
