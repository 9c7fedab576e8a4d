import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Game } from "@queenstone/core/gomoku";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
// The helper's file exists only in the build.
import { analyze, Engine, EnginePool } from "../../dist/engine/index.js";
import { HelperReport } from "../../src/engine/helper-report.js";
import * as source from "../../src/engine/index.js";
import { writeWeights } from "../../src/engine/weights.js";
import { gamesOn, played } from "./support.js";

const QUIET = played("h8i9j10");
const PATIENCE = { timeout: 60_000 };
const untimed = ({ ms, ...rest }) => rest;

async function startedEngine(options) {
  const engine = new Engine({ hashMb: 4, threads: 2, ...options });
  onTestFinished(() => engine.dispose());
  await engine.startThreads();
  return engine;
}

/** Lists the workers that get a message from now on, and the reports of their jobs. */
function watchHelpers() {
  const spy = vi.spyOn(Worker.prototype, "postMessage");
  onTestFinished(() => spy.mockRestore());
  return {
    workers: () => [...new Set(spy.mock.contexts)],
    reports: () =>
      spy.mock.calls.flatMap(([{ report }]) => (report ? new HelperReport(report) : [])),
  };
}

function blockUntil(isDone) {
  const deadline = performance.now() + PATIENCE.timeout;
  while (!isDone()) if (performance.now() > deadline) throw new Error("the helpers did too little");
}

/** Searches until `isEnough` says so. */
async function searchUntil(engine, isEnough, game = QUIET) {
  const stop = new AbortController();
  const search = engine.analyzeInSlices(game, { timeMs: Infinity, signal: stop.signal });
  await vi.waitUntil(isEnough, PATIENCE).finally(() => stop.abort());
  return search;
}

test("helpers join the first search, an abort stops them, and the nodes are everyone's", async () => {
  const { reports, workers } = watchHelpers();
  const engine = new Engine({ threads: 3 });
  onTestFinished(() => engine.dispose());
  const working = () => reports().filter(({ nodes }) => nodes > 5000).length === 2;
  const { best, threads } = await searchUntil(engine, working);
  expect([QUIET.isLegal(best), threads]).toEqual([true, 3]);
  expect(reports().map(({ isClosed }) => isClosed)).toEqual([true, true]);
  for (const { performance } of workers()) {
    const { idle } = performance.eventLoopUtilization();
    await vi.waitUntil(() => performance.eventLoopUtilization().idle > idle, PATIENCE);
  }

  // This thread does nothing after its first step, so only the helpers can reach the limit.
  const nodes = 30_000;
  const helped = () =>
    reports()
      .slice(2)
      .reduce((sum, report) => sum + report.nodes, 0);
  let last;
  const result = engine.analyze(played("h8i9j8"), {
    nodes,
    onUpdate({ depth }) {
      last = depth;
      if (depth === 2) blockUntil(() => helped() >= nodes);
    },
  });
  expect(last).toBe(2);
  expect(result.nodes).toBeGreaterThanOrEqual(nodes);
  expect(result.depth).toBeGreaterThan(2);
});

test("a listener that throws stops the helpers too", async () => {
  const { reports } = watchHelpers();
  const engine = await startedEngine();
  const onUpdate = ({ depth }) => depth === 3 && expect.fail("enough");
  expect(() => engine.analyze(QUIET, { timeMs: Infinity, onUpdate })).toThrow("enough");
  expect(reports().map(({ isClosed }) => isClosed)).toEqual([true]);
});

test("a search goes on when its helper dies", async () => {
  const { workers } = watchHelpers();
  const engine = await startedEngine();
  await workers()[0].terminate();
  expect(engine.analyze(QUIET, { depth: 8 })).toMatchObject({ depth: 8, threads: 1 });
});

test.each([
  ["dispose", (engine) => engine.dispose()],
  ["a new size", (engine) => engine.resize(2)],
  ["one thread", (engine) => engine.setThreads(1)],
])("%s ends the helpers", async (_, change) => {
  const { workers } = watchHelpers();
  const engine = await startedEngine();
  const exit = once(workers()[0], "exit");
  change(engine);
  await exit;
  expect(workers()[0].threadId).toBe(-1);
});

test("a search that is disposed of ends as usual, and then so do its helpers", async () => {
  const { workers } = watchHelpers();
  const engine = await startedEngine();
  const exit = once(workers()[0], "exit");
  const search = engine.analyzeInSlices(QUIET, { nodes: 50_000 });
  engine.dispose();
  expect((await search).threads).toBe(2);
  await exit;
});

test("no helper starts for a low level, or when the time is nearly up", () => {
  const { workers } = watchHelpers();
  const engine = new Engine({ threads: 2 });
  expect(engine.chooseMove(QUIET, { level: 7 })).toBe(new Engine().chooseMove(QUIET, { level: 7 }));
  engine.analyze(QUIET, { timeMs: 20 });
  expect(workers()).toEqual([]);
});

test("back on one thread, the result is the usual one", () => {
  const usual = untimed(analyze(QUIET, { nodes: 20_000 }));
  analyze(QUIET, { nodes: 20_000, threads: 2 });
  expect(untimed(analyze(QUIET, { nodes: 20_000 }))).toEqual(usual);
  expect(usual.threads).toBe(1);
});

test("without shared memory, it is an engine with one thread", async () => {
  vi.stubGlobal("SharedArrayBuffer", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const [one, four] = [await startedEngine({ threads: 1 }), await startedEngine({ threads: 4 })];
  const resultOf = (engine) => untimed(engine.analyze(QUIET, { nodes: 20_000 }));
  expect(resultOf(four)).toEqual(resultOf(one));
});

test("where the helper's file is missing, one thread searches", async () => {
  const engine = new source.Engine({ threads: 2 });
  await engine.startThreads();
  expect(engine.analyze(QUIET, { depth: 8 })).toMatchObject({ depth: 8, threads: 1 });
});

test("helpers use the engine's own weights", async () => {
  // With every weight at 0, so is every score.
  const { reports } = watchHelpers();
  const engine = await startedEngine({ weights: writeWeights([]) });
  const onUpdate = ({ depth }) => {
    if (depth === 2) blockUntil(() => reports()[0].nodes >= 3000);
  };
  const { depth, score } = engine.analyze(played("h8a1"), { nodes: 3000, onUpdate });
  expect(depth).toBeGreaterThan(2);
  expect(score).toBe(0);
});

test("as rules and boards change, its proofs agree with one thread's, and its lines are legal", async () => {
  const engine = await startedEngine({ hashMb: 1 });
  const judge = new Engine({ hashMb: 1 });
  let proofs = 0;
  fc.assert(
    fc.property(gamesOn([7, 9, 15], [0.15, 0.3]), (game) => {
      const { winIn, pv } = engine.analyze(game, { nodes: 20_000 });
      const line = Game.replay(game);
      for (const move of pv) if (!line.ending) line.play(move);
      if (winIn === null || Math.abs(winIn) > 9) return;
      proofs++;
      expect(Math.sign(judge.analyze(game, { nodes: 500_000 }).winIn)).toBe(Math.sign(winIn));
    }),
    { seed: 7, numRuns: 80 },
  );
  expect(proofs).toBeGreaterThan(20);
});

test("a pool's worker has helpers of its own", async () => {
  const pool = new EnginePool({ workers: 1 });
  onTestFinished(() => pool.dispose());
  const stop = new AbortController();
  const onUpdate = ({ threads }) => threads === 2 && stop.abort();
  const options = { threads: 2, timeMs: 60_000, signal: stop.signal, onUpdate };
  expect((await pool.analyze(QUIET, options)).threads).toBe(2);
});

test("helpers keep no program alive, and end when their engine is collected", () => {
  const program = `
    import { Engine } from "${new URL("../../dist/engine/index.js", import.meta.url)}";
    const position = { size: 9, rule: "renju", cells: new Uint8Array(81).fill(1, 40, 41), toMove: "white" };
    const collecting = setInterval(gc, 10);
    process.once("worker", (worker) => worker.on("exit", () => clearInterval(collecting)));
    await new Engine({ threads: 2 }).startThreads();
    globalThis.kept = new Engine({ threads: 2 });
    await kept.startThreads();
    console.log(kept.analyze(position, { nodes: 20000 }).threads);`;
  const words = ["--expose-gc", "--input-type=module", "-e", program];
  const outcome = spawnSync(process.execPath, words, { encoding: "utf8", ...PATIENCE });
  expect(outcome).toMatchObject({ status: 0, stdout: "2\n", stderr: "" });
});

test.each([0, 65, 1.5, "2"])("%j threads are refused", (threads) => {
  expect(() => new Engine({ threads })).toThrow(/^threads must be/);
});
