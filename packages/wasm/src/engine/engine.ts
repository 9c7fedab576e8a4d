import { QueenstoneError } from "@queenstone/core";
import type { Game } from "@queenstone/core/gomoku";
import type { Analysis, AnalysisOptions, AsyncAnalysisOptions } from "./analysis.js";
import { Kernel } from "./kernel.js";
import { checkLimits, checkWhole } from "./limits.js";
import { positionOf } from "./position.js";
import { runInSlices, runToEnd } from "./running.js";
import { Search } from "./search.js";

export const DEFAULT_HASH_MB = 32;
export const MAX_HASH_MB = 1024;

export interface EngineOptions {
  /** The size of the transposition table. */
  readonly hashMb?: number;
}

export function hashBytesOf({ hashMb = DEFAULT_HASH_MB }: EngineOptions): number {
  checkWhole("hashMb", hashMb, 1, MAX_HASH_MB);
  return hashMb * 2 ** 20;
}

/** The engine on this thread. Each search starts from what the earlier ones have learnt. */
export class Engine {
  readonly #kernel: Kernel;
  #busy = false;

  constructor(options: EngineOptions = {}) {
    this.#kernel = new Kernel({ hashBytes: hashBytesOf(options) });
  }

  /** Blocks the thread. */
  analyze(game: Game, options: AnalysisOptions = {}): Analysis {
    const search = this.#begin(game, options);
    try {
      return runToEnd(search);
    } finally {
      this.#busy = false;
    }
  }

  /** Shares the thread: its event loop turns every few milliseconds. */
  async analyzeInSlices(game: Game, options: AsyncAnalysisOptions = {}): Promise<Analysis> {
    const search = this.#begin(game, options);
    try {
      return await runInSlices(search, options.signal);
    } finally {
      this.#busy = false;
    }
  }

  /** Makes the next search the same as a new engine's. */
  forget(): void {
    this.#checkIdle();
    this.#kernel.forget();
  }

  #begin(game: Game, options: AnalysisOptions): Search {
    this.#checkIdle();
    const limits = { ...checkLimits(options), onUpdate: options.onUpdate };
    const search = new Search(this.#kernel, positionOf(game), limits);
    this.#busy = true;
    return search;
  }

  #checkIdle(): void {
    if (this.#busy) throw new QueenstoneError("ENGINE_BUSY", "this engine is already searching");
  }
}

let shared: Engine | undefined;

/** Analyses a position afresh, so a limit of nodes or depth gives the same result everywhere. */
export function analyze(game: Game, options: AnalysisOptions = {}): Analysis {
  // Taking it away lets `onUpdate` analyse too.
  const engine = shared ?? new Engine();
  shared = undefined;
  try {
    engine.forget();
    return engine.analyze(game, options);
  } finally {
    shared = engine;
  }
}
