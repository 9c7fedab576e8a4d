import { expect, test } from "vitest";
import { chooseContests } from "../src/contests.js";
import { parseSizes } from "../src/flags.js";
import { runContest } from "../src/rounds.js";

test("entrants take turns in rotating order, and are closed", async () => {
  const log = [];
  const entrant = (name, times) => ({
    name,
    prepare: async () => 92,
    time: async () => log.push(name) && times.shift(),
    close: () => log.push(name.toUpperCase()),
  });
  const entrants = [entrant("a", [9, 1000, 10, 11, 8]), entrant("b", [1, 1, 1, 1, 1])];
  const effort = { rounds: 5, roundMs: 1, warmUpMs: 0, contestMs: Number.POSITIVE_INFINITY };
  const [a] = await runContest({ suite: "count", name: "n=8", entrants }, effort, () => {});
  expect(log.join("")).toBe("abbaabbaabAB");
  expect(a).toMatchObject({ answer: "92", medianMs: 10, spread: 0.1 });
});

test("large boards drop slow implementations unless named, and gain a row for threads", () => {
  const rows = (impls) =>
    chooseContests({
      suites: ["count"],
      impls,
      sizes: [18],
      threads: 4,
      peers: [],
    })[0].entrants.map(({ name }) => name);
  expect(rows(undefined)).toEqual(["wasm", "wasm, 4 threads"]);
  expect(rows(["bitboard"])).toEqual(["bitboard"]);
});

test("sizes are lists of ranges", () => {
  expect(parseSizes("14,8-10, 9..11")).toEqual([8, 9, 10, 11, 14]);
});
