// The engine's facade. Everything that searches goes through it, and no other export reaches a kernel.

import { QueenstoneError } from "@queenstone/core";
import type { Game, GameRecord, Move, Point } from "@queenstone/core/gomoku";
import { QUANTIZATION_SCALE } from "../generated/engine-constants.js";
import type { Analysis, RankedMove } from "./analysis.js";
import { HelperThreads, usableThreads } from "./helper-threads.js";
import { Kernel, LEAST_HASH_BYTES } from "./kernel.js";
import {
  type AsyncMoveOptions,
  blunder,
  levelSettingsOf,
  MAX_LEVEL,
  type MoveOptions,
} from "./levels.js";
import { balancedOpening, type OpeningOptions } from "./openings.js";
import {
  type AnalysisOptions,
  type AsyncAnalysisOptions,
  type EngineOptions,
  hashMbOf,
  settingsOf,
  threadsOf,
} from "./options.js";
import { type Position, positionOf } from "./position.js";
import { type Review, type ReviewOptions, reviewWith } from "./review.js";
import { Search } from "./search.js";
import { nextTurn, type SlicedSearch } from "./slices.js";
import {
  type AsyncSolveOptions,
  type Solution,
  type SolveOptions,
  Solver,
  solveSettingsOf,
} from "./solver.js";

export interface CustomEngineOptions extends EngineOptions {
  /** Replaces the shipped networks with a file that the trainer wrote. */
  readonly weights?: Uint8Array;
}

const MB = 2 ** 20;
/** A level's table is just large enough for its nodes, so that it is quick to clear. */
const HASH_BYTES_A_NODE = 32;

/**
 * The engine on this thread. It runs one search at a time, and each starts from what the earlier
 * ones left in its transposition table.
 */
export class Engine {
  #kernel: Kernel | undefined;
  #hashMb: number;
  #threads: number;
  /** They are made when a search first needs them. */
  #helpers: HelperThreads | undefined;
  readonly #weights: Uint8Array | undefined;
  #busy = false;

  constructor(options: CustomEngineOptions = {}) {
    this.#hashMb = hashMbOf(options);
    this.#threads = usableThreads(threadsOf(options));
    this.#kernel = new Kernel(options.weights);
    this.#weights = options.weights && new Uint8Array(options.weights);
  }

  /** Finds the best moves. It blocks the thread. */
  analyze(game: Game | Position, options: AnalysisOptions = {}): Analysis {
    return this.#run(this.#search(game, options));
  }

  /** `analyze`, sharing the thread: the event loop turns every few milliseconds. */
  async analyzeInSlices(
    game: Game | Position,
    options: AsyncAnalysisOptions = {},
  ): Promise<Analysis> {
    return this.#runInSlices(this.#search(game, options), options.signal);
  }

  /** Finds a win by fours or by threats, or shows that there is none. It blocks the thread. */
  solve(game: Game | Position, options: SolveOptions): Solution {
    return this.#run(this.#solver(game, options));
  }

  /** `solve`, sharing the thread. */
  async solveInSlices(game: Game | Position, options: AsyncSolveOptions): Promise<Solution> {
    return this.#runInSlices(this.#solver(game, options), options.signal);
  }

  /** The move that a level plays. It blocks the thread. */
  chooseMove(game: Game | Position, options: MoveOptions = {}): Move {
    const choice = this.#choice(game, options);
    return choice instanceof Search ? this.#run(choice).best : choice;
  }

  /** `chooseMove`, sharing the thread. */
  async chooseMoveInSlices(game: Game | Position, options: AsyncMoveOptions = {}): Promise<Move> {
    const choice = this.#choice(game, options);
    const { signal } = options;
    const move = choice instanceof Search ? (await this.#runInSlices(choice, signal)).best : choice;
    signal?.throwIfAborted();
    return move;
  }

  /** Scores every position of a game and judges every move, sharing the thread. */
  async review(game: Game | GameRecord, options: ReviewOptions = {}): Promise<Review> {
    const kernel = this.#idleKernel(this.#hashMb * MB);
    const analyzeOne = async (position: Game, limits: AsyncAnalysisOptions): Promise<Analysis> => {
      const search = new Search(kernel, positionOf(position), settingsOf(limits));
      const analysis = await search.runInSlices(limits.signal);
      // A search that is shorter than one slice never lets the event loop turn by itself.
      await nextTurn();
      return analysis;
    };
    return this.#whileBusy(() => reviewWith(analyzeOne, () => kernel.forget(), game, options));
  }

  /** The network's score for the side to move, with no search. */
  evaluate(game: Game | Position): number {
    const kernel = this.#idleKernel();
    kernel.setNoise(0, 0);
    kernel.open(positionOf(game));
    return kernel.exports.evaluate();
  }

  /** Every legal move with no search: the candidates first, in the policy's order. */
  rankMoves(game: Game | Position): RankedMove[] {
    const kernel = this.#idleKernel();
    return kernel.open(positionOf(game)).map(({ point, logit, candidate }) => {
      const makesFive = candidate && kernel.exports.makesFive(point) !== 0;
      return { point, logit: logit / QUANTIZATION_SCALE, candidate, makesFive };
    });
  }

  /** A few random moves, black's first, after which neither side is far ahead. It blocks the thread. */
  balancedOpening(options: OpeningOptions = {}): Point[] {
    return balancedOpening(this.#idleKernel(this.#hashMb * MB), options);
  }

  /** Makes the next search the same as a new engine's. */
  forget(): void {
    this.#idleKernel().forget();
  }

  /** Gives the transposition table another size, in megabytes. A new size empties it. */
  resize(hashMb: number): void {
    const checked = hashMbOf({ hashMb: hashMb ?? null });
    this.#idleKernel(this.#threads === 1 ? checked * MB : undefined);
    if (checked !== this.#hashMb) this.#endHelpers();
    this.#hashMb = checked;
  }

  /** Sets how many threads later searches may use. A new number empties the table. */
  setThreads(threads: number): void {
    const usable = usableThreads(threadsOf({ threads: threads ?? null }));
    const kernel = this.#idleKernel();
    if (usable === this.#threads) return;
    kernel.forget();
    this.#endHelpers();
    this.#threads = usable;
  }

  /**
   * Starts the other threads now, and resolves when they are ready or have failed. Without this call,
   * the first search starts them, and they join it when they can.
   */
  async startThreads(): Promise<void> {
    this.#idleKernel();
    await this.#helperThreads()?.startAll();
  }

  /** Releases the engine's memory and threads. A running search still ends as usual, and later calls are refused. */
  dispose(): void {
    const bytes = this.#kernel?.exports.memory.buffer.byteLength ?? 0;
    this.#kernel = undefined;
    if (!this.#busy) this.#endHelpers();
    requestGarbageCollection(bytes);
  }

  #search(game: Game | Position, options: AnalysisOptions): Search {
    const settings = settingsOf(options);
    const position = positionOf(game);
    const helpers = this.#helperThreads();
    const kernel = this.#idleKernel(helpers?.ownHashBytes ?? this.#hashMb * MB);
    return new Search(kernel, position, settings, helpers);
  }

  #solver(game: Game | Position, options: SolveOptions): Solver {
    const settings = solveSettingsOf(options);
    const position = positionOf(game);
    const hashBytes = settings.by === "threats" ? this.#hashMb * MB : undefined;
    return new Solver(this.#idleKernel(hashBytes), position, settings);
  }

  /** A level's move if it needs no search, or else the search that finds it. */
  #choice(game: Game | Position, options: MoveOptions): Move | Search {
    const settings = levelSettingsOf(options);
    const position = positionOf(game);
    const enough = Math.max(LEAST_HASH_BYTES, settings.nodes * HASH_BYTES_A_NODE);
    // More threads would only spoil a lower level, whose strength is fixed.
    const helpers = (options.level ?? MAX_LEVEL) === MAX_LEVEL ? this.#helperThreads() : undefined;
    const kernel = this.#idleKernel(helpers?.ownHashBytes ?? Math.min(enough, this.#hashMb * MB));
    // A move then depends on the position alone, so an undo or a resumed game changes nothing.
    if (settings.nodes < Infinity) kernel.forget();
    const nodes = settings.nodes * (1 + (helpers?.count ?? 0));
    return (
      blunder(kernel, position, settings) ??
      new Search(kernel, position, { ...settings, nodes }, helpers)
    );
  }

  #helperThreads(): HelperThreads | undefined {
    if (this.#threads === 1) return undefined;
    this.#idleKernel();
    this.#helpers ??= new HelperThreads(this.#threads - 1, this.#hashMb * MB, this.#weights);
    return this.#helpers;
  }

  #endHelpers(): void {
    if (!this.#helpers) return;
    this.#helpers.dispose();
    this.#helpers = undefined;
    this.#kernel?.unshare();
    this.#kernel?.forget();
    requestGarbageCollection(this.#hashMb * MB);
  }

  /** A search whose listener threw has not stopped its helpers. */
  #becomeIdle(): void {
    this.#busy = false;
    this.#helpers?.stop();
    if (!this.#kernel) this.#endHelpers();
  }

  #run<Result>(search: SlicedSearch<Result>): Result {
    this.#busy = true;
    try {
      return search.run();
    } finally {
      this.#becomeIdle();
    }
  }

  #runInSlices<Result>(
    search: SlicedSearch<Result>,
    signal: AbortSignal | undefined,
  ): Promise<Result> {
    return this.#whileBusy(() => search.runInSlices(signal));
  }

  async #whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#busy = true;
    try {
      return await work();
    } finally {
      this.#becomeIdle();
    }
  }

  /** The kernel, free for use, with a table of this size if one is given. */
  #idleKernel(hashBytes?: number): Kernel {
    if (!this.#kernel) throw new QueenstoneError("ENGINE_DISPOSED", "this engine was disposed of");
    if (this.#busy) throw new QueenstoneError("ENGINE_BUSY", "this engine is already searching");
    if (hashBytes) this.#kernel.resize(hashBytes);
    return this.#kernel;
  }
}

/**
 * Only a garbage collection frees WebAssembly memory, and a quiet program may never have one.
 * V8 starts one when a large buffer is allocated, whose untouched pages take no memory.
 */
function requestGarbageCollection(bytes: number): void {
  try {
    new ArrayBuffer(bytes);
  } catch {
    // An allocation fails only after a collection has been tried.
  }
}

let shared: Engine | undefined;

/** Analyses a position afresh. On one thread, a limit of nodes or depth gives the same result everywhere. */
export function analyze(
  game: Game | Position,
  options: AnalysisOptions & Pick<EngineOptions, "threads"> = {},
): Analysis {
  return withSharedEngine((engine) => {
    engine.setThreads(threadsOf(options));
    engine.forget();
    return engine.analyze(game, options);
  });
}

/** Finds a win by fours (VCF) or by threats (VCT) for the side to move, or shows that there is none. */
export function solve(game: Game | Position, options: SolveOptions): Solution {
  return withSharedEngine((engine) => engine.solve(game, options));
}

function withSharedEngine<Result>(work: (engine: Engine) => Result): Result {
  // Taking it away lets `onUpdate` analyse too.
  const engine = shared ?? new Engine();
  shared = undefined;
  try {
    return work(engine);
  } finally {
    shared = engine;
  }
}
