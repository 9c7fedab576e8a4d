// Spreads the games of self-play over worker threads.

import { Worker } from "node:worker_threads";
import type { Rule } from "@queenstone/core/gomoku";
import { WorkerPool } from "@queenstone/wasm/internal";
import { encodeSamples, sampleFile } from "./samples.js";
import { SelfPlay } from "./self-play.js";

export interface PlayOptions {
  readonly weights: Uint8Array;
  readonly games: number;
  readonly nodes: number;
  /** All rules are played by default. */
  readonly rule?: Rule;
  readonly seed: number;
  readonly threads: number;
}

export const MAX_GAMES = 1_000_000;

type SelfPlayTasks = { game(seed: number): Int16Array };

/** What each worker serves. */
export function selfPlayTasks({ weights, nodes, rule }: PlayOptions): SelfPlayTasks {
  const selfPlay = new SelfPlay(weights, nodes);
  return { game: (seed) => encodeSamples(selfPlay.game(seed, rule)) };
}

/** A file of samples with as many of the games as fit into it. It is the same for any number of threads. */
export async function playGames(
  options: PlayOptions,
  mostBytes: number,
  onGame: (finished: number) => void,
): Promise<{ file: Buffer; games: number }> {
  const { games, seed, threads } = options;
  const pool = new WorkerPool<SelfPlayTasks>(
    () => new Worker(new URL("./self-play-worker.js", import.meta.url), { workerData: options }),
    { size: threads },
  );
  const parts: Int16Array[] = [];
  let started = 0;
  let finished = 0;
  let bytes = sampleFile([]).length;
  // There may be a million games, so each is queued only when a thread is free for it.
  const playInTurn = async (): Promise<void> => {
    while (started < games && bytes <= mostBytes) {
      const game = started++;
      parts[game] = await pool.run("game", seed * MAX_GAMES + game);
      bytes += parts[game].byteLength;
      onGame(++finished);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, playInTurn));
  } finally {
    pool.terminate();
  }
  while (bytes > mostBytes) bytes -= parts.pop()!.byteLength;
  return { file: sampleFile(parts), games: parts.length };
}
