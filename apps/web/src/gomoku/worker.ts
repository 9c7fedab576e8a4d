// The entry of the gomoku workers, which are the only part of the page that holds the engine.

import { Game, type GameRecord } from "@queenstone/core/gomoku";
import { playerTasks } from "@queenstone/play/computers";
import {
  type Analysis,
  Engine,
  type Review,
  type Solution,
  type SolveOptions,
} from "@queenstone/wasm/engine";
import { serveTasks, type TaskContext } from "@queenstone/wasm/internal";

let engine: Engine | undefined;

/** It keeps its transposition table, so stepping through a game builds on the earlier searches. */
function sharedEngine(): Engine {
  engine ??= new Engine();
  return engine;
}

const analysisTasks = {
  analyze: (
    { record, lines, threads }: { record: GameRecord; lines: number; threads: number },
    context: TaskContext<Analysis>,
  ): Promise<Analysis> => {
    sharedEngine().setThreads(threads);
    return sharedEngine().analyzeInSlices(Game.replay(record), {
      ...context,
      lines,
      timeMs: Infinity,
    });
  },
  solve: (
    { record, ...options }: { record: GameRecord } & SolveOptions,
    { signal }: TaskContext,
  ): Promise<Solution> => sharedEngine().solveInSlices(Game.replay(record), { ...options, signal }),
  review: (
    { record, placed }: { record: GameRecord; placed: number },
    context: TaskContext<Review>,
  ): Promise<Review> => sharedEngine().review(record, { ...context, placed }),
};

export type AnalysisTasks = typeof analysisTasks;

serveTasks({ ...playerTasks(), ...analysisTasks });
