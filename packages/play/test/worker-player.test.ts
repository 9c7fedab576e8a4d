import { Worker } from "node:worker_threads";
import { Game } from "@queenstone/core/gomoku";
import { Engine } from "@queenstone/wasm/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { createComputer, playerTasks } from "../src/computers.js";
import { PlayerWorkers } from "../src/worker-player.js";

const game = Game.replay({ moves: [112, 98, 113] });

function countedWorkers() {
  const started = [];
  const workers = new PlayerWorkers(() => {
    started.push(new Worker(new URL("fixtures/player-worker.js", import.meta.url)));
    return started.at(-1);
  });
  onTestFinished(() => Promise.all(started.map((worker) => worker.terminate())));
  return { workers, started };
}

test("players share one worker, and move as they would on this thread", async () => {
  const { workers, started } = countedWorkers();
  for (const computer of [{ name: "wintable" }, { name: "engine", level: 6, seed: 3 }]) {
    const expected = createComputer(computer).chooseMove(game);
    expect(await workers.player(computer).chooseMove(game)).toBe(expected);
  }
  expect(started).toHaveLength(1);
});

test("a reserved player has its own worker, which is used again after its release", async () => {
  const { workers, started } = countedWorkers();
  const [black, white] = [1, 2].map((seed) => workers.reserve({ name: "random", seed }));
  for (const { player } of [black, white, black, white]) await player.chooseMove(game);
  expect(started).toHaveLength(2);
  black.release();
  await workers.reserve({ name: "wintable" }).player.chooseMove(game);
  expect(started).toHaveLength(2);
});

test("an abort ends a search that blocks its worker, and the next move gets a new one", async () => {
  const { workers, started } = countedWorkers();
  const abort = new AbortController();
  const move = workers.player({ name: "engine", timeMs: 3_600_000 }).chooseMove(game, abort.signal);
  abort.abort(new Error("no longer wanted"));
  await expect(move).rejects.toThrow("no longer wanted");
  expect(game.isLegal(await workers.player({ name: "random" }).chooseMove(game))).toBe(true);
  expect(started).toHaveLength(2);
});

test("a refusal in the worker keeps its code", async () => {
  const player = countedWorkers().workers.player({ name: "engine", level: 11 });
  await expect(player.chooseMove(game)).rejects.toMatchObject({ code: "INVALID_OPTION" });
});

test("a worker's engine takes each new player's threads, and forgets the last player's search", () => {
  const setThreads = vi.spyOn(Engine.prototype, "setThreads");
  const forget = vi.spyOn(Engine.prototype, "forget");
  const { chooseMove } = playerTasks();
  const record = new Game().toRecord();
  for (const threads of [2, 2, undefined]) {
    chooseMove({ computer: { name: "engine", timeMs: 0, threads }, record });
  }
  expect(setThreads.mock.calls).toEqual([[2], [1]]);
  expect(forget).toHaveBeenCalledTimes(2);
  expect(new Set(setThreads.mock.contexts).size).toBe(1);
  vi.restoreAllMocks();
});
