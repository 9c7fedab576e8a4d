import { PASS } from "@queenstone/core/gomoku";
import type { Analysis, Line } from "./analysis.js";
import { Deepening, type RootMove } from "./deepening.js";
import type { Kernel } from "./kernel.js";
import type { CheckedLimits } from "./limits.js";
import type { Position } from "./position.js";
import { winInOf } from "./scores.js";
import { playOut } from "./winning-line.js";

/** About half a millisecond. */
const NODES_A_STEP = 1024;
/** With one move to choose from, a search only looks for its score. */
const FORCED_MOVE_NODES = 10_000;
/** After a proof, it looks for a quicker win or a longer defence this many depths more at most... */
const DEPTHS_AFTER_PROOF = 6;
/** ...and only until it has made this many times the nodes, and these besides. */
const NODES_AFTER_PROOF = { times: 3, besides: 50_000 };
/** What a seed may add to an evaluation. */
const SEED_NOISE = 6;

export interface SearchOptions extends CheckedLimits {
  readonly onUpdate?: (analysis: Analysis) => void;
  /** How much a seed may add to an evaluation. */
  readonly noise?: number;
  /** Whether the move is wanted, and not the score. A limit of time also says so. */
  readonly playing?: boolean;
}

/** One search under its limits, in steps between which its thread may do other work. */
export class Search {
  readonly #kernel: Kernel;
  readonly #position: Position;
  readonly #options: SearchOptions;
  readonly #start = performance.now();
  readonly #root: Deepening | undefined;
  readonly #steps: Iterator<void, void> | undefined;
  readonly #forced: boolean;
  #mostNodes: number;

  constructor(kernel: Kernel, position: Position, options: SearchOptions) {
    const { seed, noise = SEED_NOISE, nodes, lines, playing, timeMs, targetMs } = options;
    this.#kernel = kernel;
    this.#position = position;
    this.#options = options;
    kernel.begin(position, { seed: seed ?? 0, amount: seed === undefined ? 0 : noise });
    const moves = kernel.open(position);
    const hurried = playing || Math.min(timeMs, targetMs) < Infinity;
    this.#forced = moves[0]?.forced ?? false;
    this.#mostNodes =
      this.#forced && hurried && lines === 1 ? Math.min(nodes, FORCED_MOVE_NODES) : nodes;
    this.#root = moves.length > 0 ? new Deepening(kernel, moves, lines) : undefined;
    this.#steps = this.#root && this.#deepen(this.#root);
  }

  /** Searches a little more, and returns whether there is more to do. Depth 1 is always finished. */
  step(): boolean {
    const { exports } = this.#kernel;
    if (!this.#steps) return false;
    const first = this.#root!.depth === 0;
    exports.pauseAt(
      first ? Infinity : Math.min(exports.nodeCount() + NODES_A_STEP, this.#mostNodes),
    );
    if (this.#steps.next().done) return false;
    return exports.nodeCount() < this.#mostNodes && this.#elapsed() < this.#options.timeMs;
  }

  /** The best so far. */
  analysis(): Analysis {
    return this.#analysisOf(this.#root?.bestLines().map(lineOf) ?? []);
  }

  /** The result, with a proven line played out to its five. No step may follow. */
  finish(): Analysis {
    const { lines, nodes } = this.analysis();
    const whole = lines.map((line) => playOut(this.#kernel, this.#position, line));
    return { ...this.#analysisOf(whole), nodes };
  }

  *#deepen(root: Deepening): Generator<void, void> {
    const { onUpdate, targetMs } = this.#options;
    let lastDepth = this.#options.depth;
    let earlier: Line | undefined;
    let unrest = 1;
    while (root.depth < lastDepth) {
      yield* root.deepen();
      onUpdate?.(this.analysis());

      const lines = root.bestLines().map(lineOf);
      const best = lines[0]!;
      if (lines.every(({ winIn }) => winIn !== null)) {
        if (lines.every(({ winIn }) => Math.abs(winIn!) <= Math.max(root.depth, 3))) return;
        const { times, besides } = NODES_AFTER_PROOF;
        lastDepth = Math.min(lastDepth, root.depth + DEPTHS_AFTER_PROOF);
        this.#mostNodes = Math.min(
          this.#mostNodes,
          this.#kernel.exports.nodeCount() * times + besides,
        );
      }
      unrest = 0.7 * unrest + (earlier ? unrestBetween(earlier, best) : 0);
      if (this.#elapsed() > targetMs * (0.5 + 0.5 * unrest)) return;
      earlier = best;
      yield;
    }
  }

  #elapsed(): number {
    return performance.now() - this.#start;
  }

  #analysisOf(lines: readonly Line[]): Analysis {
    const { score, winIn, pv } = lines[0] ?? { score: 0, winIn: null, pv: [] };
    const depth = this.#root?.depth ?? 0;
    const nodes = this.#kernel.exports.nodeCount();
    return {
      best: pv[0] ?? PASS,
      score,
      winIn,
      pv,
      depth,
      nodes,
      ms: this.#elapsed(),
      lines,
      forced: this.#forced,
    };
  }
}

function lineOf({ score, pv }: RootMove): Line {
  return { score, winIn: winInOf(score), pv };
}

/** A new best move counts 1, and so does a fall of 100 in the score. */
function unrestBetween(earlier: Line, later: Line): number {
  const fall = Math.min(Math.max(0, earlier.score - later.score) / 100, 2);
  return Number(earlier.pv[0] !== later.pv[0]) + fall;
}
