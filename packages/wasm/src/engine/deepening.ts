import type { Point } from "@queenstone/core/gomoku";
import type { Kernel, RankedMove } from "./kernel.js";
import { INFINITE, PROVEN } from "./scores.js";

export interface RootMove extends Omit<RankedMove, "forced"> {
  /** From when it last led or was found to lose, and until then the root's evaluation. */
  score: number;
  pv: Point[];
}

/** From this depth on, a search starts with a window this wide on each side of the last score. */
const NARROW_FROM_DEPTH = 5;
const FIRST_MARGIN = 25;

/** Iterative deepening at the root. Its generators yield whenever the kernel pauses. */
export class Deepening {
  /** The best lines come first. */
  readonly moves: RootMove[];
  readonly lines: number;
  /** The last depth that was finished. */
  depth = 0;
  readonly #kernel: Kernel;

  /** `moves` are what the kernel has just opened. There must be one. */
  constructor(kernel: Kernel, moves: readonly RankedMove[], lines: number) {
    this.#kernel = kernel;
    this.lines = Math.min(lines, moves.length);
    const score = kernel.exports.evaluate();
    this.moves = moves.map(({ point, merit, candidate }) => {
      return { point, merit, candidate, score, pv: [point] };
    });
  }

  /** At any moment, also within a depth. A move that is known to lose comes after all that are not. */
  bestLines(): RootMove[] {
    const holding = this.moves.filter(({ score }) => score > -PROVEN);
    const lines = holding.length < this.lines ? this.moves : holding.slice(0, this.lines);
    return lines.toSorted((a, b) => b.score - a.score).slice(0, this.lines);
  }

  *deepen(): Generator<void, void> {
    for (let line = 0; line < this.lines; line++) yield* this.#searchLine(line);
    this.depth++;
  }

  /** Finds the best of the moves from `line` on, in ever wider windows until its score is in one. */
  *#searchLine(line: number): Generator<void, void> {
    const { score: expected } = this.moves[line]!;
    const narrow = this.depth + 1 >= NARROW_FROM_DEPTH && Math.abs(expected) < PROVEN;
    let margin = narrow ? FIRST_MARGIN : 2 * INFINITE;
    let alpha = widened(expected - margin);
    let beta = widened(expected + margin);
    for (;;) {
      const score = yield* this.#searchMoves(line, alpha, beta);
      margin *= 2;
      if (score <= alpha) alpha = widened(score - margin);
      else if (score >= beta) beta = widened(score + margin);
      else return;
    }
  }

  *#searchMoves(line: number, lowest: number, beta: number): Generator<void, number> {
    const { moves } = this;
    const kernel = this.#kernel;
    const depth = this.depth + 1;
    const open = moves.slice(line);
    const anyCandidate = open.some(({ candidate }) => candidate);
    const worthATry = ({ candidate }: RootMove): boolean => candidate || !anyCandidate;
    const topMerit = Math.max(...open.filter(worthATry).map(({ merit }) => merit));
    let alpha = lowest;
    let best = -INFINITE;
    for (let index = line, tried = 0; index < moves.length && alpha < beta; index++) {
      const move = moves[index]!;
      const gap = Math.max(0, topMerit - move.merit);
      const tooLate = !worthATry(move) || kernel.exports.isRootMoveTooLate(depth, tried, gap);
      if (tooLate && best > -PROVEN) continue;

      let score = kernel.searchMove(move.point, depth, tried, gap, alpha, beta);
      while (score === undefined) {
        yield;
        score = kernel.searchMove(move.point, depth, tried, gap, alpha, beta);
      }
      tried++;
      // A win stays a win, even if a deeper search prunes its way past it.
      const stands = move.score >= PROVEN && move.score > score;
      if (stands) score = move.score;
      if (score > alpha && !stands) move.pv = kernel.line();
      if (score > alpha || score <= -PROVEN) move.score = score;
      if (score > alpha) moves.copyWithin(line + 1, line, index)[line] = move;
      alpha = Math.max(alpha, score);
      best = Math.max(best, score);
    }
    return best;
  }
}

/** No window ends among the proofs, so a proof that is found is also measured. */
function widened(bound: number): number {
  return Math.abs(bound) < PROVEN / 4 ? bound : Math.sign(bound) * INFINITE;
}
