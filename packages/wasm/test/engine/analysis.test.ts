import { Game, PASS, RULES } from "@queenstone/core/gomoku";
import { describe, expect, test, vi } from "vitest";
import { refusal } from "../../../../tests/helpers/refusal.js";
// The worker's file exists only in the build.
import { analyze, analyzeAsync, Engine } from "../../dist/engine/index.js";
import { analyzeAsync as withoutWorker } from "../../src/engine/index.js";
import { names, played, position } from "./support.js";

const QUIET = "h8i9j10";
const FOUL_BLOCK =
  "h8h9i8i9j9h10j10g11f12k7b1a1c1d1e1f1g1h1i1j1k1l1m1n1o1a2b2c2d2e2f2g2h2i2j2k2l2m2n2o2a3b3c3d3e3f3g3h3i3j3k3l3m3n3o3a4b4a5c4d4e4f4g4h4i4j4k4l4m4n4o4b5c5d5e5f5g5h5i5j5k5l5m5n5o5a6b6c6d6e7e6f6f7g6";
const timeless = ({ ms, ...rest }) => rest;

describe("positions that other engines got wrong", () => {
  test("it blocks a plain four, with hardly a search", () => {
    const game = played("h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    const { best, nodes } = analyze(game, { timeMs: 30_000, moveOnly: true });
    expect(names([best])).toBe("e7");
    expect(nodes).toBeLessThan(11_000);
    expect(analyze(game, { nodes: 30_000 })).toMatchObject({ best, forced: true });
    expect(analyze(game, { nodes: 30_000 }).nodes).toBeGreaterThanOrEqual(30_000);
  });

  test("it takes a win in one, with no search", () => {
    const { pv, winIn, nodes } = analyze(played("h8g8i8a1j8a2k8a3"), { timeMs: 30_000 });
    expect([names(pv), winIn, nodes]).toEqual(["l8", 1, 0]);
  });

  test.each(["h8g6f6g5f7g4h7g3g2a1", FOUL_BLOCK])(
    "when the only block is a foul, it says that it has lost",
    (moves) => {
      const game = played(moves, { rule: "renju" });
      const { best, winIn } = analyze(game, { timeMs: Infinity });
      expect([game.isLegal(best), winIn]).toEqual([true, -2]);
    },
  );

  test("when lost, it plays the longest defence", () => {
    // Nothing stops two open threes, but white's four puts the end off.
    const game = position("h8i8j8h11i11j11a5", "a1a2a3", { first: "white" });
    const lost = analyze(position("h8i8j8h11i11j11a6", "a1a2a3", { first: "white" }), {
      depth: 12,
    });
    expect([analyze(game, { depth: 12 }).winIn, lost.winIn]).toEqual([-4, -6]);
    expect(["a4", "a5"]).toContain(names([lost.best]));
  });

  test("against two fours it still blocks one", () => {
    const { best, winIn } = analyze(position("h8i8j8k8", "a1b3c5", { first: "white" }));
    expect(["g8", "l8"]).toContain(names([best]));
    expect(winIn).toBe(-2);
  });

  test("a search that proves nothing says so", () => {
    expect(analyze(played(QUIET), { nodes: 20_000 }).winIn).toBeNull();
  });
});

test.each([
  [1, 200_000],
  [16, 600_000],
  [32, 1_000_000],
])("with %i MB and %i nodes, the line of a long proof ends in the five", (hashMb, nodes) => {
  const game = played("m4k4h5k5k6l5j3l6i4k2j5l7l4j4m7h3l8j2i2i3h2g5h4g6k9j10k8e3g4i5");
  for (const move of new Engine({ hashMb }).analyze(game, { nodes }).pv) game.play(move);
  expect(game.status).toBe("black");
});

test("the rule decides what wins", () => {
  const overline = (rule) => analyze(position("c8d8e8g8h8", "b8i8", { rule }), { depth: 2 }).winIn;
  expect(RULES.filter((rule) => overline(rule) === 1)).toEqual(["freestyle", "caro-overline"]);
});

test.each([5, 15, 20, 22])("it opens in the middle of an empty board of size %i", (size) => {
  const game = new Game({ size });
  expect(analyze(game).best).toBe(game.board.centre);
});

test("it passes when every empty point is a foul", () => {
  const game = new Game({ size: 6, rule: "renju" });
  const rows = ["XX.XXX", "OOXOOX", "XXOXXO", "OXXOOX", "XOOXXO", "OOXOOX"].join("");
  for (const [point, sign] of [...rows].entries()) {
    if (sign !== ".") game.board.place(point, sign === "X" ? "black" : "white");
  }
  expect(analyze(game).best).toBe(PASS);
});

describe("limits", () => {
  test("nodes give the same result whatever came before", () => {
    const first = analyze(played(QUIET), { nodes: 30_000 });
    analyze(played("h8h9", { rule: "renju", size: 20 }), { nodes: 5000, seed: 3 });
    expect(timeless(analyze(played(QUIET), { nodes: 30_000 }))).toEqual(timeless(first));
    expect(first.nodes).toBeGreaterThanOrEqual(30_000);
    expect(first.nodes).toBeLessThan(30_100);
  });

  test("there is an update after each depth, with the lines in order", () => {
    const updates = [];
    const result = analyze(played(QUIET), {
      depth: 6,
      lines: 4,
      onUpdate: (each) => updates.push(each),
    });
    expect(updates.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6]);
    const last = updates.at(-1);
    const unextended = analyze(played(QUIET), { depth: 6, lines: 4, completeLines: false });
    expect(timeless(last)).toEqual(timeless(unextended));
    // The result extends the lines that are shorter than the depth.
    const cut = (line, index) => ({ ...line, pv: line.pv.slice(0, last.lines[index].pv.length) });
    expect(timeless(last)).toEqual(timeless({ ...cut(result, 0), lines: result.lines.map(cut) }));
    const scores = result.lines.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores).toHaveLength(4);
  });

  test("no time still gives a move", () => {
    const game = played(QUIET);
    expect(game.isLegal(analyze(game, { timeMs: 0 }).best)).toBe(true);
  });

  test.each([
    { timeMs: -1 },
    { timeMs: Number.NaN },
    { nodes: 0 },
    { nodes: "5" },
    { depth: 101 },
    { lines: 1.5 },
    { seed: 0.5 },
    { time: 50 },
    null,
  ])("it refuses %j", async (limits) => {
    expect(() => analyze(played(QUIET), limits)).toThrow(refusal("INVALID_OPTION"));
    await expect(analyzeAsync(played(QUIET), limits)).rejects.toThrow(refusal("INVALID_OPTION"));
  });

  test("it refuses a game that is over, and what is no game", () => {
    expect(() => analyze(played("a1b1a2b2a3b3a4b4a5"))).toThrow(refusal("GAME_OVER"));
    for (const other of [QUIET, undefined, played(QUIET).toRecord()]) {
      expect(() => analyze(other)).toThrow(refusal("INVALID_BOARD"));
    }
  });
});

describe.each([
  ["on a worker", analyzeAsync],
  ["where no worker starts", withoutWorker],
  ["in slices", (game, options) => new Engine().analyzeInSlices(game, options)],
])("%s", (_, analyzeLater) => {
  test("the result is the blocking call's, also when calls overlap", async () => {
    const games = [played(QUIET), played("h8h9", { rule: "renju" })];
    const limits = { nodes: 40_000, lines: 2 };
    const results = await Promise.all(games.map((game) => analyzeLater(game, limits)));
    expect(results.map(timeless)).toEqual(games.map((game) => timeless(analyze(game, limits))));
  });

  test("a timer can end an endless search, which keeps its best so far", async () => {
    const stop = new AbortController();
    const onUpdate = ({ depth }) => depth === 8 && setTimeout(() => stop.abort());
    const game = played(QUIET);
    const { best, depth } = await analyzeLater(game, {
      timeMs: Infinity,
      signal: stop.signal,
      onUpdate,
    });
    expect(depth).toBeGreaterThanOrEqual(8);
    expect(game.isLegal(best)).toBe(true);
  });

  test("an abort before or at the start still gives the forced move", async () => {
    const game = played("h8g8i8a1j8a3k8");
    const stop = new AbortController();
    const early = analyzeLater(game, { timeMs: Infinity, signal: stop.signal });
    stop.abort();
    const results = [await early, await analyzeLater(game, { signal: stop.signal })];
    expect(names(results.map(({ best }) => best))).toBe("l8 l8");
  });

  test("a listener's error rejects the call, and the next one works", async () => {
    const onUpdate = () => {
      throw new Error("from the listener");
    };
    await expect(analyzeLater(played(QUIET), { timeMs: Infinity, onUpdate })).rejects.toThrow(
      "from the listener",
    );
    expect((await analyzeLater(played(QUIET), { depth: 3 })).depth).toBe(3);
  });
});

test("an engine runs one search at a time", async () => {
  const engine = new Engine();
  const stop = new AbortController();
  const running = engine.analyzeInSlices(played(QUIET), { timeMs: Infinity, signal: stop.signal });
  expect(() => engine.analyze(played(QUIET))).toThrow(refusal("ENGINE_BUSY"));
  stop.abort();
  await running;
  expect(engine.analyze(played(QUIET), { depth: 2 }).depth).toBe(2);
});

test("early aborts keep the worker, and do not disturb the next result", async () => {
  await analyzeAsync(played(QUIET), { depth: 1 });
  const started = vi.fn();
  process.on("worker", started);
  for (const moves of ["h8h9", "h8i9", "a1b2"]) {
    const stop = new AbortController();
    const early = analyzeAsync(played(moves), { timeMs: Infinity, signal: stop.signal });
    stop.abort();
    await early;
  }
  const limits = { nodes: 20_000 };
  expect(timeless(await analyzeAsync(played(QUIET), limits))).toEqual(
    timeless(analyze(played(QUIET), limits)),
  );
  process.off("worker", started);
  expect(started).not.toHaveBeenCalled();
});
