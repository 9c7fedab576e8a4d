import { defineCounter, type QueensCounter } from "@queenstone/core/queens";
import { BEYOND_COUNT_SIZE, MAX_COUNT_SIZE } from "./limits.js";

/** Counts the solutions whose first rows have their queens in the columns of `opening`. */
type CountFrom = (n: number, opening: readonly number[]) => number;

/** A unit leaves this many rows to search, which takes some milliseconds. */
const ROWS_PER_UNIT = 13;

/** Makes a counter of a search from the top row down. Its units are the possible openings. */
export function rowByRowCounter(name: string, countFrom: CountFrom): QueensCounter {
  return defineCounter({
    name,
    maxSize: MAX_COUNT_SIZE,
    beyond: BEYOND_COUNT_SIZE,
    total: (n) => BigInt(countFrom(n, [])),
    plan(n) {
      const rows = Math.max(Math.min(n, 2), n - ROWS_PER_UNIT);
      return {
        scheme: "openings-1",
        units: n ** rows,
        countUnit: (unit) => BigInt(countFrom(n, digits(unit, n, rows))),
      };
    },
  });
}

function digits(value: number, base: number, length: number): number[] {
  return Array.from({ length }, (_, place) => Math.floor(value / base ** place) % base);
}
