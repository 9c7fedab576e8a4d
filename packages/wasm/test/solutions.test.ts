import { isCanonical, isSolution } from "@queenstone/core/queens";
import * as plain from "@queenstone/solver/queens";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PUBLISHED } from "../../../tests/helpers/published.js";
import { refusal } from "../../../tests/helpers/refusal.js";
import { countCompletions, solutionBatches, solutions } from "../src/solutions/index.js";
import { smallPuzzles, widePuzzles } from "./puzzles.js";

const SLOW = { timeout: 60_000 };

function first(count, iterable) {
  const found = [];
  for (const solution of iterable) if (found.push(solution) === count) break;
  return found;
}

/** A listing as one string, which is far quicker to compare than arrays are. */
const text = (listing) => [...listing].join(" ");
const inOrder = (listing) =>
  [...listing]
    .map((columns) => [...columns])
    .sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));

describe.each([false, true])("with unique: %s", (unique) => {
  test("lists small boards as TypeScript does", SLOW, () => {
    for (let n = 1; n <= 13; n++) {
      expect(
        text(solutions(n, { unique })) === text(plain.solutions(n, { unique })),
        `n = ${n}`,
      ).toBe(true);
    }
  });

  test.each([14, 15, 16])(
    "lists as many as published for n = %i, strictly ascending",
    SLOW,
    (n) => {
      let listed = 0;
      let faults = 0;
      let previous = new Uint8Array(n);
      for (const batch of solutionBatches(n, { unique })) {
        if (Buffer.compare(previous, batch.subarray(0, n)) >= 0) faults++;
        for (let start = n; start < batch.length; start += n) {
          let at = start;
          while (at < start + n - 1 && batch[at] === batch[at - n]) at++;
          if (batch[at] <= batch[at - n]) faults++;
        }
        previous = batch.subarray(-n);
        if (!isSolution(previous) || (unique && !isCanonical(previous))) faults++;
        listed += batch.length / n;
      }
      const published = PUBLISHED[n - 1];
      expect([BigInt(listed), faults]).toEqual([unique ? published.unique : published.total, 0]);
    },
  );

  test.each([
    [16, 2000],
    [17, 5000],
    [20, 500],
    [25, 20],
  ])("starts n = %i as TypeScript does", (n, count) => {
    const expected = first(count, plain.solutions(n, { unique }));
    expect(text(first(count, solutions(n, { unique })))).toBe(text(expected));
    const skip = count - 3;
    expect(first(3, solutions(n, { unique, skip }))).toEqual(expected.slice(skip));
  });

  test("skips to any solution, and past the last", SLOW, () => {
    for (const n of [1, 6, 9, 10, 11, 13]) {
      const all = [...solutions(n, { unique })];
      // The listing changes its method after the first few, at each first column, and half way.
      const columnStarts = all.flatMap((columns, i) => (columns[0] === all[i - 1]?.[0] ? [] : i));
      for (const place of [...columnStarts, 78, 625, all.length >> 1, all.length]) {
        for (const skip of [Math.max(0, place - 1), place, place + 1]) {
          const rest = [...solutionBatches(n, { unique, skip })];
          const expected = Buffer.from(all.slice(skip, skip + 50).flat());
          expect(Buffer.concat(rest).length).toBe(Math.max(0, all.length - skip) * n);
          expect(
            Buffer.concat(rest)
              .subarray(0, 50 * n)
              .equals(expected),
          ).toBe(true);
        }
      }
    }
  });

  test("goes on after a skip as the whole listing does", SLOW, () => {
    const all = Buffer.concat([...solutionBatches(14, { unique })]);
    for (const share of [0.1, 0.37, 0.5, 0.83, 0.999]) {
      const skip = Math.floor((share * all.length) / 14);
      const rest = Buffer.concat([...solutionBatches(14, { unique, skip })]);
      expect(rest.equals(all.subarray(14 * skip))).toBe(true);
    }
  });

  test("skips to the end of n = 16, as the published counts place it", SLOW, () => {
    const skip = (unique ? 1_846_955 : 14_772_512) - 3;
    expect([...solutions(16, { unique, skip })]).toHaveLength(3);
  });

  test("lists puzzles as TypeScript does, from any place", SLOW, () => {
    fc.assert(
      fc.property(fc.oneof(smallPuzzles, widePuzzles(11)), fc.nat(5), (puzzle, skip) => {
        const expected = [...plain.solutions(puzzle, { unique })].slice(skip);
        expect(text(solutions(puzzle, { unique, skip }))).toBe(text(expected));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test("finds the known first solution of the widest board", SLOW, () => {
  // OEIS A141843, whose columns count from 1.
  const known =
    "1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22";
  expect(
    first(1, solutions(32))[0]
      .map((column) => column + 1)
      .join(" "),
  ).toBe(known);
});

test("listings in progress do not disturb each other, and batches are not reused", () => {
  const [a, b] = [solutionBatches(13), solutionBatches(13, { skip: 40_000 })];
  const batches = [];
  for (const batch of a) {
    batches.push(batch);
    b.next();
    countCompletions({ n: 8, given: [{ row: 1, column: 1 }] });
  }
  expect(batches.every(({ length }) => length > 0 && length % 13 === 0)).toBe(true);
  expect(Buffer.concat(batches).equals(Buffer.from([...plain.solutions(13)].flat()))).toBe(true);
});

test("a listing that was ended stays ended", () => {
  const listing = solutions(8);
  expect(first(2, listing)).toHaveLength(2);
  expect(listing.next()).toEqual({ value: undefined, done: true });
});

describe("completions", () => {
  test("are counted and listed as forward checking does", SLOW, () => {
    fc.assert(
      fc.property(fc.oneof(smallPuzzles, widePuzzles(12)), (puzzle) => {
        expect(countCompletions(puzzle)).toEqual(plain.countCompletions(puzzle));
        expect(text(solutions(puzzle))).toBe(text(inOrder(plain.completions(puzzle))));
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test("are right when the board has to be split first", SLOW, () => {
    const bannedDiagonals = [...Array(12).keys()].map((i) => 3 * i + 1);
    const puzzle = {
      n: 19,
      bannedDiagonals,
      bannedAntiDiagonals: [1, 4, 9, 14, 17, 18, 22, 25, 30],
    };
    const { total } = countCompletions(puzzle);
    expect(total).toBe(BigInt([...solutions(puzzle)].length));

    const inRow = (row) =>
      [...Array(14).keys()].map(
        (column) => countCompletions({ n: 14, given: [{ row, column }] }).total,
      );
    for (const row of [0, 6, 13])
      expect(inRow(row).reduce((a, b) => a + b)).toBe(PUBLISHED[13].total);
  });

  test("stop at the time limit, with what was found", () => {
    expect(countCompletions({ n: 30, given: [{ row: 0, column: 0 }] }, { timeMs: 0 })).toEqual({
      status: "timeout",
      atLeast: 0n,
    });
  });
});

test("bad arguments are refused at the call", () => {
  expect(() => solutions(33)).toThrow(refusal("SIZE_TOO_LARGE"));
  expect(() => countCompletions({ n: 33 })).toThrow(refusal("SIZE_TOO_LARGE"));
  expect(() => solutionBatches(0)).toThrow(refusal("INVALID_SIZE"));
  expect(() => solutions(8, { skip: -1 })).toThrow(refusal("INVALID_OPTION"));
  expect(() => solutions({ n: 4, given: [{ row: 4, column: 0 }] })).toThrow(
    refusal("INVALID_PUZZLE"),
  );
});

test.each([[{ skip: 3 }], [{ skip: 4, unique: true }], [{ skip: 1000 }]])(
  "the TypeScript lister takes %j too",
  (options) => {
    const expected = [...plain.solutions(7, { unique: options.unique })].slice(options.skip);
    expect([...plain.solutions(7, options)]).toEqual(expected);
    expect([...solutions(7, options)]).toEqual(expected);
    expect(() => plain.solutions(7, { skip: -1 })).toThrow("skip must be a whole number");
  },
);
