// Engines on workers, for programs whose own thread must stay free.

import { QueenstoneError } from "@queenstone/core";
import {
  type AsyncPlayer,
  Game,
  type GameRecord,
  type Move,
  type OpeningAction,
  type OpeningPhase,
} from "@queenstone/core/gomoku";
import { checkOptions, checkWhole } from "@queenstone/core/internal";
import { NODE_WORKER_OPTIONS } from "../workers/address-space.js";
import { type AnyWorker, coreCount, nodeThreads } from "../workers/endpoint.js";
import { WorkerPool } from "../workers/pool.js";
import { workerOnThisThread } from "../workers/tasks.js";
import type { Analysis } from "./analysis.js";
import { Engine } from "./engine.js";
import { type AsyncMoveOptions, type EnginePlayerOptions, levelSettingsOf } from "./levels.js";
import { checkHasTurn } from "./opening-action.js";
import {
  type AnalysisOptions,
  type AsyncAnalysisOptions,
  type EngineOptions,
  engineOptionsOf,
  MAX_DEPTH,
  settingsOf,
} from "./options.js";
import { type Position, positionOf } from "./position.js";
import { type Review, type ReviewOptions, reviewOf, reviewSettingsOf } from "./review.js";
import { type AsyncSolveOptions, type Solution, solveSettingsOf } from "./solver.js";
import { type EngineTasks, engineTasks } from "./tasks.js";

export interface EnginePoolOptions {
  /** How many searches may run at once. The default is the number of cores. */
  readonly workers?: number;
}

/** An `AsyncPlayer` that can also be asked without a signal. */
export interface AsyncEnginePlayer extends AsyncPlayer {
  chooseMove(game: Game | Position, signal?: AbortSignal): Promise<Move>;
  chooseAction(opening: OpeningPhase, signal?: AbortSignal): Promise<OpeningAction>;
}

const MAX_WORKERS = 256;
/** An idle worker ends after this long, which returns its transposition table to the system. */
const IDLE_MS = 10_000;
/** How long an aborted search has to send its result, before its last update stands in. */
const ABORT_GRACE_MS = 20;

/**
 * A bounded set of engines, each on a worker. Calls beyond the bound wait their turn, and a search's
 * clock starts when the search does. Only a search without any limit gets a worker beyond the bound,
 * since it could hold the others up for ever.
 *
 * Where no worker can start, as in a bundle that has left the worker's file behind, the searches
 * share the calling thread instead, one after another and a few milliseconds at a time. A player's
 * action under an opening rule then keeps the thread until it is chosen.
 */
export class EnginePool {
  readonly #workers: WorkerPool<EngineTasks>;
  readonly #thisThread: WorkerPool<EngineTasks>;
  #disposed: QueenstoneError | undefined;

  constructor(options: EnginePoolOptions = {}) {
    checkOptions(options);
    const { workers = Math.min(coreCount(), MAX_WORKERS) } = options;
    checkWhole("workers", workers, 1, MAX_WORKERS);
    this.#workers = new WorkerPool(startWorker, { size: workers, idleMs: IDLE_MS });
    this.#thisThread = new WorkerPool(() => workerOnThisThread(engineTasks()), { idleMs: IDLE_MS });
  }

  /** Analyses a position afresh, with the same result as `analyze`. */
  async analyze(
    game: Game | Position,
    options: AsyncAnalysisOptions & EngineOptions = {},
  ): Promise<Analysis> {
    this.#checkNotDisposed();
    const subject = positionOf(game);
    const settings = settingsOf(options);
    const { timeMs, targetMs, nodes, depth, lines, seed, moveOnly, completeLines } = options;
    const exclude = [...settings.exclude];
    const limits = {
      timeMs,
      targetMs,
      nodes,
      depth,
      lines,
      seed,
      exclude,
      moveOnly,
      completeLines,
    };
    const request = { subject, options: limits, ...engineOptionsOf(options) };
    const unlimited = Math.min(settings.timeMs, settings.targetMs, settings.nodes) === Infinity;
    const endless = unlimited && settings.depth === MAX_DEPTH;
    return untilAborted(
      (onUpdate) =>
        this.#run((pool) =>
          pool.run("analyze", request, {
            signal: options.signal,
            onUpdate,
            endless,
            cancel: "wait",
          }),
        ),
      options,
      () => firstDepth(subject, limits),
    );
  }

  /** Finds a win by fours or by threats, with the same result as `solve`. */
  async solve(
    game: Game | Position,
    options: AsyncSolveOptions & EngineOptions,
  ): Promise<Solution> {
    this.#checkNotDisposed();
    const subject = positionOf(game);
    const { by, timeMs, nodes } = solveSettingsOf(options);
    const limits = { by, timeMs, nodes: options.nodes };
    const request = { subject, options: limits, ...engineOptionsOf(options) };
    const endless = Math.min(timeMs, nodes) === Infinity;
    const { signal } = options;
    return untilAborted(
      () => this.#run((pool) => pool.run("solve", request, { signal, endless })),
      { signal },
      (): Solution => ({ status: "unknown", line: [], nodes: 0, ms: 0 }),
    );
  }

  /** The move that a level plays. */
  async chooseMove(
    game: Game | Position,
    options: AsyncMoveOptions & EngineOptions = {},
  ): Promise<Move> {
    const subject = positionOf(game);
    const settings = levelSettingsOf(options);
    const { level, seed, timeMs, signal } = options;
    const request = { subject, options: { level, seed, timeMs }, ...engineOptionsOf(options) };
    const endless = Math.min(settings.timeMs, settings.nodes) === Infinity;
    return this.#run((pool) => pool.run("chooseMove", request, { signal, endless }));
  }

  /** Scores every position of a game and judges every move. */
  async review(
    game: Game | GameRecord,
    options: ReviewOptions & EngineOptions = {},
  ): Promise<Review> {
    this.#checkNotDisposed();
    const subject = Game.replay(game).toRecord();
    const limits = reviewSettingsOf(game, options);
    const request = { subject, options: limits, ...engineOptionsOf(options) };
    const endless = limits.timeMs === Infinity && limits.nodes === undefined;
    return untilAborted(
      (onUpdate) =>
        this.#run((pool) =>
          pool.run("review", request, { signal: options.signal, onUpdate, endless }),
        ),
      options,
      () => reviewOf(subject, []),
    );
  }

  /** A player that thinks on this pool. */
  player(options: EnginePlayerOptions = {}): AsyncEnginePlayer {
    levelSettingsOf(options);
    const { level, seed, timeMs } = options;
    const fixed = { level, seed, timeMs, ...engineOptionsOf(options) };
    return {
      name: "engine",
      chooseMove: (game, signal) => this.chooseMove(game, { ...fixed, signal }),
      chooseAction: (opening, signal) => this.#chooseAction(opening, { ...fixed, signal }),
    };
  }

  /** Ends the workers, which frees their memory at once. Unfinished and later calls are refused. */
  dispose(): void {
    this.#disposed = new QueenstoneError("ENGINE_DISPOSED", "this pool was disposed of");
    for (const pool of [this.#workers, this.#thisThread]) pool.terminate(this.#disposed);
  }

  /** An action's searches do not pause, so only the end of their worker stops them. */
  async #chooseAction(opening: OpeningPhase, options: AsyncMoveOptions): Promise<OpeningAction> {
    checkHasTurn(opening);
    levelSettingsOf(options);
    const { level, seed, timeMs, signal } = options;
    const request = { subject: opening.toRecord(), options: { level, seed, timeMs } };
    return this.#run((pool) => pool.run("chooseAction", request, { signal, cancel: "terminate" }));
  }

  #checkNotDisposed(): void {
    if (this.#disposed) throw this.#disposed;
  }

  async #run<Result>(task: (pool: WorkerPool<EngineTasks>) => Promise<Result>): Promise<Result> {
    this.#checkNotDisposed();
    try {
      return await task(this.#workers);
    } catch (error) {
      if (!(error instanceof QueenstoneError) || error.code !== "WORKER_FAILED") throw error;
      this.#checkNotDisposed();
      return task(this.#thisThread);
    }
  }
}

function startWorker(): AnyWorker {
  const node = nodeThreads();
  if (node)
    return new node.Worker(new URL("./engine-worker.js", import.meta.url), NODE_WORKER_OPTIONS);
  // Bundlers find a worker's entry by just this form.
  return new Worker(new URL("./engine-worker.js", import.meta.url), { type: "module" });
}

/** Runs a task whose abort is no failure: it resolves with the best result so far. */
function untilAborted<Result>(
  run: (onUpdate: (update: Result) => void) => Promise<Result>,
  { signal, onUpdate }: { signal?: AbortSignal; onUpdate?: (update: Result) => void },
  beforeFirstUpdate: () => Result,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let latest: Result | undefined;
    const settleEarly = (): void => {
      // A worker that has said nothing yet may still be starting, which takes too long.
      if (latest) setTimeout(resolve, ABORT_GRACE_MS, latest);
      else resolve(Promise.resolve().then(beforeFirstUpdate));
    };
    if (signal?.aborted) return settleEarly();
    signal?.addEventListener("abort", settleEarly);
    run((update) => {
      latest = update;
      onUpdate?.(update);
    })
      .then(resolve, (error) => (signal?.aborted && error === signal.reason) || reject(error))
      .finally(() => signal?.removeEventListener("abort", settleEarly));
  });
}

let firstDepthEngine: Engine | undefined;

/** Depth 1 takes microseconds, and already finds a forced move. */
function firstDepth(position: Position, limits: AnalysisOptions): Analysis {
  firstDepthEngine ??= new Engine({ hashMb: 1 });
  firstDepthEngine.forget();
  return firstDepthEngine.analyze(position, { ...limits, depth: 1 });
}

let shared: EnginePool | undefined;

function sharedPool(): EnginePool {
  shared ??= new EnginePool();
  return shared;
}

/** `analyze` on a worker of a shared `EnginePool`, with the same results. */
export function analyzeAsync(
  game: Game | Position,
  options: AsyncAnalysisOptions & EngineOptions = {},
): Promise<Analysis> {
  return sharedPool().analyze(game, options);
}

/** `solve` on a worker of a shared `EnginePool`, with the same results. */
export function solveAsync(
  game: Game | Position,
  options: AsyncSolveOptions & EngineOptions,
): Promise<Solution> {
  return sharedPool().solve(game, options);
}

/** Scores every position of a game and judges every move, on a worker of a shared `EnginePool`. */
export function reviewAsync(
  game: Game | GameRecord,
  options: ReviewOptions & EngineOptions = {},
): Promise<Review> {
  return sharedPool().review(game, options);
}

/** `enginePlayer` on a worker of a shared `EnginePool`, with the same moves. */
export function asyncEnginePlayer(options: EnginePlayerOptions = {}): AsyncEnginePlayer {
  return sharedPool().player(options);
}
