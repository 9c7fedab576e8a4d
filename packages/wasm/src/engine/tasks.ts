// What a worker of an `EnginePool` does, with an engine of its own.

import {
  type GameRecord,
  type Move,
  type OpeningAction,
  OpeningPhase,
  type OpeningRecord,
} from "@queenstone/core/gomoku";
import type { TaskContext } from "../workers/tasks.js";
import type { Analysis } from "./analysis.js";
import { Engine } from "./engine.js";
import type { MoveOptions } from "./levels.js";
import { chooseOpeningAction } from "./opening-action.js";
import type { AnalysisOptions, EngineOptions } from "./options.js";
import type { Position } from "./position.js";
import type { Review, ReviewOptions } from "./review.js";
import type { Solution, SolveOptions } from "./solver.js";

interface Request<Subject, Options> extends Required<EngineOptions> {
  readonly subject: Subject;
  readonly options: Omit<Options, "onUpdate" | "signal">;
}

export type EngineTasks = {
  analyze(
    request: Request<Position, AnalysisOptions>,
    context: TaskContext<Analysis>,
  ): Promise<Analysis>;
  solve(request: Request<Position, SolveOptions>, context: TaskContext): Promise<Solution>;
  chooseMove(request: Request<Position, MoveOptions>, context: TaskContext): Promise<Move>;
  chooseAction(
    request: Omit<Request<OpeningRecord, MoveOptions>, keyof EngineOptions>,
  ): OpeningAction;
  review(
    request: Request<GameRecord, ReviewOptions>,
    context: TaskContext<Review>,
  ): Promise<Review>;
};

export function engineTasks(): EngineTasks {
  let engine: Engine | undefined;
  const engineWith = ({ hashMb, threads }: Required<EngineOptions>): Engine => {
    engine ??= new Engine();
    engine.setThreads(threads);
    engine.resize(hashMb);
    return engine;
  };
  return {
    analyze({ subject, options, ...setup }, context) {
      const fresh = engineWith(setup);
      fresh.forget();
      return fresh.analyzeInSlices(subject, { ...options, ...context });
    },
    solve: ({ subject, options, ...setup }, { signal }) =>
      engineWith(setup).solveInSlices(subject, { ...options, signal }),
    chooseMove: ({ subject, options, ...setup }, { signal }) =>
      engineWith(setup).chooseMoveInSlices(subject, { ...options, signal }),
    chooseAction: ({ subject, options }) =>
      chooseOpeningAction(OpeningPhase.replay(subject), options),
    review: ({ subject, options, ...setup }, context) =>
      engineWith(setup).review(subject, { ...options, ...context }),
  };
}
