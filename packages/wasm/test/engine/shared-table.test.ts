// These tests play the other threads' part themselves, so their results never vary.

import { expect, onTestFinished, test, vi } from "vitest";
import { Helper } from "../../src/engine/helper.js";
import { bestOfLines } from "../../src/engine/helper-lines.js";
import { HelperReport } from "../../src/engine/helper-report.js";
import { Kernel } from "../../src/engine/kernel.js";
import { settingsOf } from "../../src/engine/options.js";
import { positionOf } from "../../src/engine/position.js";
import { Search } from "../../src/engine/search.js";
import { WIN } from "../../src/generated/engine-constants.js";
import { played } from "./support.js";

const QUIET = positionOf(played("h8i9j10"));
const DEPTH = 12;
/** An entry's words are two of key, one of score and evaluation, and one of depth, move and bound. */
const WORDS = 4;
const kernel = new Kernel();
const emptyTable = () => new Int32Array(2 ** 18);

/** A fresh search that shares `words`. `onBegin` is given its root. */
function searchWith(words, { depth = DEPTH, generation = 1, onBegin } = {}) {
  const table = { words, generation, age: 1 };
  const helpers = {
    begin(_, root) {
      kernel.share(table);
      onBegin?.({ ...root, table });
    },
    update() {},
    stop: () => [],
  };
  kernel.forget();
  const search = new Search(kernel, QUIET, settingsOf({ depth }), helpers);
  const { score, winIn, pv, nodes } = search.run();
  return { score, winIn, pv, nodes };
}

const filled = emptyTable();
const alone = searchWith(filled);

/** Each entry has the words in `mask` from the second table. One that comes out whole is left out. */
function torn(first, second, mask) {
  const table = emptyTable();
  let count = 0;
  for (let at = 0; at < table.length; at += WORDS) {
    if (first[at + 3] === 0) continue;
    const versions = [first, second].map((words) => words.subarray(at, at + WORDS));
    const entry = versions[0].map((_, word) => versions[(mask >> word) & 1][word]);
    if (versions.some((version) => version.join() === entry.join())) continue;
    table.set(entry, at);
    count++;
  }
  expect(count).toBeGreaterThan(10);
  return table;
}

test("whole entries reach another search, but not under another generation", () => {
  expect(searchWith(filled.slice())).not.toEqual(alone);
  expect(searchWith(filled.slice(), { generation: 2 })).toEqual(alone);
});

test("entries that are torn between two results for one position are never used", () => {
  const deeper = filled.slice();
  searchWith(deeper, { depth: DEPTH + 2 });
  for (let mask = 1; mask < 2 ** WORDS - 1; mask++) {
    expect(searchWith(torn(filled, deeper, mask)), `mask ${mask}`).toEqual(alone);
  }
});

test.each([WIN - 5, 5 - WIN])(
  "a score of %i that is torn into each entry proves nothing",
  (score) => {
    const hasScore = (at) => at % WORDS === 2 && filled[at + 1] !== 0;
    const result = searchWith(
      filled.map((word, at) => (hasScore(at) ? (word & ~0xffff) | (score & 0xffff) : word)),
    );
    expect(result).toEqual({ ...alone, winIn: null });
  },
);

test("a helper's entries reach the main thread, and it stops when its report is closed", () => {
  const helper = new Helper({ hashBytes: 2 ** 20, ready: new Int32Array(1) });
  const report = new HelperReport();
  let job;
  const helped = searchWith(emptyTable(), {
    onBegin(root) {
      job = { ...root, report: report.buffer, index: 0 };
      Array.from(helper.search(job));
    },
  });
  expect(helped).not.toEqual(alone);
  expect(report.nodes).toBeGreaterThan(0);
  expect(report.close().depth).toBe(DEPTH);

  const next = new HelperReport();
  const steps = helper.search({ ...job, depth: 100, report: next.buffer });
  expect(steps.next().done).toBe(false);
  next.close();
  expect(steps.next().done).toBe(true);
});

/** Runs a helper until its latest line satisfies `isEnough`, and returns all that it wrote. */
function linesOfHelper(isEnough, { mainDepth = 0, position = QUIET } = {}) {
  const helper = new Helper({ hashBytes: 2 ** 20, ready: new Int32Array(1) });
  const write = vi.spyOn(HelperReport.prototype, "write");
  onTestFinished(() => write.mockRestore());
  const report = new HelperReport();
  report.mainDepth = mainDepth;
  const lines = () => write.mock.calls.map(([line]) => line);
  const table = { words: emptyTable(), generation: 1, age: 1 };
  const root = { position, moves: kernel.open(position), seed: 0, noise: 0, lines: 1, depth: 20 };
  for (const _ of helper.search({ ...root, table, report: report.buffer, index: 0 })) {
    if (lines().length > 0 && isEnough(lines().at(-1))) break;
  }
  expect(report.close()).toEqual(lines().at(-1));
  return lines();
}

test("a helper that is stopped within a depth gives the move that has taken the lead there", () => {
  const [finished, unfinished] = linesOfHelper(({ rank }) => rank % 2 === 1).slice(-2);
  expect(unfinished).toMatchObject({ depth: finished.depth, rank: finished.rank + 1 });
  expect(unfinished.pv[0]).not.toBe(finished.pv[0]);
});

test("a depth that a helper has skipped does not count as finished", () => {
  const [first] = linesOfHelper(() => true, { mainDepth: 10 });
  expect(first).toMatchObject({ depth: 0, rank: 2 * 12 - 1 });
});

test("a helper withdraws a move as soon as it has refuted it", () => {
  const position = positionOf(played("l9m8o6k8k9m9m10l7"));
  const [before, after] = linesOfHelper(({ rank }) => rank === 0, { position }).slice(-2);
  expect(after.rank).toBe(0);
  expect(after.refuted).toContain(before.pv[0]);
  expect(bestOfLines(before, [after])).toBe(after);
});

test("a report gives its last line once, and takes none after that", () => {
  const report = new HelperReport();
  const helperSide = new HelperReport(report.buffer);
  const last = { depth: 4, rank: 9, score: -9, pv: [5], refuted: [1, 8] };
  helperSide.write({ depth: 3, rank: 6, score: 7, pv: [1, 2, 3], refuted: [] });
  helperSide.write(last);
  expect(report.close()).toEqual(last);
  helperSide.write({ ...last, depth: 5 });
  expect(helperSide.isClosed).toBe(true);
  expect(report.close()).toBeUndefined();
});

test.each([
  ["a deeper line", [10, 50], [11, 20], 2],
  ["no line of equal depth", [10, 20], [10, 50], 1],
  ["a shallower win", [10, 50], [6, WIN - 9], 2],
  ["a shallower loss", [10, 50], [6, 8 - WIN], 2],
  ["no guess in place of a win", [6, WIN - 9], [12, 500], 1],
  ["a quicker win", [10, WIN - 9], [8, WIN - 7], 2],
  ["no slower win", [8, WIN - 7], [10, WIN - 9], 1],
])("the main thread takes %s from a helper", (_, main, helper, move) => {
  const line = ([rank, score], point) => ({ rank, score, pv: [point], refuted: [] });
  expect(bestOfLines(line(main, 1), [line(helper, 2)]).pv).toEqual([move]);
});

test("the main thread takes no move that it has refuted", () => {
  const main = { rank: 16, score: -200, pv: [1], refuted: [2] };
  expect(bestOfLines(main, [{ rank: 18, score: 0, pv: [2], refuted: [] }])).toBe(main);
});
