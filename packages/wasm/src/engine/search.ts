import { inverseOf, PASS, type Point, type Symmetry, transformMove } from "@queenstone/core/gomoku";
import { type Analysis, type Line, winInOf } from "./analysis.js";
import { bestOfLines } from "./helper-lines.js";
import type { HelperThreads } from "./helper-threads.js";
import { completeLine, IterativeDeepening, type ScoredLine } from "./iterative-deepening.js";
import type { Kernel } from "./kernel.js";
import type { SearchSettings } from "./options.js";
import { symmetriesOf, turnedMove, turnedPosition } from "./orientation.js";
import type { Position } from "./position.js";
import { SlicedSearch } from "./slices.js";

/** With one move to choose from, a search only looks for its score. */
const FORCED_MOVE_NODES = 10_000;
/** After a proof, it looks for a quicker win or a longer defence this many depths more at most... */
const DEPTHS_AFTER_PROOF = 6;
/** ...and only until it has made this many times the nodes, and these besides. */
const NODES_AFTER_PROOF = { times: 3, besides: 50_000 };
/** What a seed may add to an evaluation. */
const SEED_NOISE = 6;

/** One analysis under its limits. */
export class Search extends SlicedSearch<Analysis> {
  protected readonly steps: Iterator<void, void> | undefined;
  readonly #position: Position;
  readonly #settings: SearchSettings;
  readonly #root: IterativeDeepening | undefined;
  readonly #helpers: HelperThreads | undefined;
  readonly #forced: boolean;
  /** Turns the searched position's points back into the caller's. */
  readonly #back: Symmetry;
  readonly #equivalentsOf: (point: Point) => Point[];

  constructor(kernel: Kernel, given: Position, settings: SearchSettings, helpers?: HelperThreads) {
    const { seed = 0, depth, nodes, lines, moveOnly, timeMs, targetMs } = settings;
    super(kernel, timeMs, nodes);
    const noise = settings.seed === undefined ? 0 : (settings.noise ?? SEED_NOISE);
    const symmetry = kernel.begin(given, seed, noise);
    const excluded = new Set(
      settings.exclude.map((point) => transformMove(point, given.size, symmetry)),
    );
    this.#position = turnedPosition(given, symmetry);
    this.#back = inverseOf(symmetry);
    this.#settings = settings;
    const symmetries = symmetriesOf(this.#position);
    this.#equivalentsOf = (point) =>
      [...new Set(symmetries.map((images) => images[point]!))].filter(
        (other) => other !== point && !excluded.has(other),
      );

    // A player keeps all of a move's images, among which its seed may choose.
    const isFirstImage = (point: Point): boolean =>
      moveOnly ||
      symmetries.length === 0 ||
      this.#equivalentsOf(point).every((other) => other > point);
    const moves = kernel
      .open(this.#position)
      .filter(({ point, forced }) => !excluded.has(point) && (forced || isFirstImage(point)));
    this.#forced = moves[0]?.forced ?? false;
    const hurried = this.#forced && lines === 1 && (moveOnly || targetMs < Infinity);
    if (hurried) this.mostNodes = Math.min(nodes, FORCED_MOVE_NODES);
    this.#root = moves.length > 0 ? new IterativeDeepening(kernel, moves, lines) : undefined;
    this.steps = this.#root && this.#deepen(this.#root);
    this.#helpers = helpers;
    helpers?.begin(kernel, { position: this.#position, moves, seed, noise, lines, depth });
  }

  protected override nodeCount(): number {
    return super.nodeCount() + (this.#helpers?.nodes ?? 0);
  }

  protected override betweenSteps(msLeft: number): void {
    this.#helpers?.update(this.#root!.depth, msLeft);
  }

  /** Extends the lines that were cut short. */
  protected finish(): Analysis {
    const { lines, depth } = this.#bestOfThreads();
    if (!this.#settings.completeLines) return this.#analysisOf(lines, depth);
    const nodes = this.nodeCount();
    const plies = this.#settings.moveOnly ? 0 : depth;
    const whole = lines.map((line) => completeLine(this.kernel, this.#position, line, plies));
    return { ...this.#analysisOf(whole, depth), nodes };
  }

  /** Stops the helpers. Several lines must come from one thread, so those are always this one's. */
  #bestOfThreads(): { lines: readonly ScoredLine[]; depth: number } {
    const others = this.#helpers?.stop() ?? [];
    const lines = this.#root?.bestLines() ?? [];
    const depth = this.#root?.depth ?? 0;
    if (lines.length !== 1 || others.length === 0) return { lines, depth };
    const best = bestOfLines(this.#root!.leadingLine(), others);
    return { lines: [best], depth: Math.max(depth, best.depth) };
  }

  *#deepen(root: IterativeDeepening): Generator<void, void> {
    const { onUpdate, targetMs } = this.#settings;
    let lastDepth = this.#settings.depth;
    let earlier: ScoredLine | undefined;
    let instability = 1;
    while (root.depth < lastDepth) {
      // Depth 1 is always finished, so that there is an answer.
      if (root.depth === 0) this.withoutLimits(root.deepen());
      else yield* root.deepen();
      onUpdate?.(this.#analysisOf(root.bestLines(), root.depth));

      const lines = root.bestLines().map(({ score, pv }) => ({ score, winIn: winInOf(score), pv }));
      const best = lines[0]!;
      if (lines.every(({ winIn }) => winIn !== null)) {
        if (lines.every(({ winIn }) => Math.abs(winIn!) <= Math.max(root.depth, 3))) return;
        const { times, besides } = NODES_AFTER_PROOF;
        lastDepth = Math.min(lastDepth, root.depth + DEPTHS_AFTER_PROOF);
        this.mostNodes = Math.min(this.mostNodes, this.nodeCount() * times + besides);
      }
      instability = 0.7 * instability + (earlier ? instabilityBetween(earlier, best) : 0);
      if (this.elapsed() > targetMs * (0.5 + 0.5 * instability)) return;
      earlier = best;
      yield;
    }
  }

  /** It copies the lines, so that no listener can change what the search goes on with. */
  #analysisOf(scored: readonly ScoredLine[], depth: number): Analysis {
    const back = (point: Point): Point => turnedMove(point, this.#position.size, this.#back);
    const lines = scored.map(({ score, pv }): Line => {
      const equivalents = this.#equivalentsOf(pv[0]!)
        .map(back)
        .sort((a, b) => a - b);
      return { score, winIn: winInOf(score), pv: pv.map(back), equivalents };
    });
    const { score, winIn, pv, equivalents } = lines[0] ?? {
      score: 0,
      winIn: null,
      pv: [],
      equivalents: [],
    };
    return {
      best: pv[0] ?? PASS,
      score,
      winIn,
      pv,
      equivalents,
      depth,
      nodes: this.nodeCount(),
      ms: this.elapsed(),
      threads: 1 + (this.#helpers?.ready ?? 0),
      lines,
      forced: this.#forced,
    };
  }
}

/** A new best move counts 1, and so does a fall of 100 in the score. */
function instabilityBetween(earlier: ScoredLine, later: ScoredLine): number {
  const fall = Math.min(Math.max(0, earlier.score - later.score) / 100, 2);
  return Number(earlier.pv[0] !== later.pv[0]) + fall;
}
