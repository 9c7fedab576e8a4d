import type { Point } from "@queenstone/core/gomoku";
import { INFINITE, NO_WIN, PROVEN, UNDECIDED, WIN } from "../generated/engine-constants.js";
import { type Line, winInOf } from "./analysis.js";
import type { Kernel, RootMove } from "./kernel.js";
import { type Position, positionAfter } from "./position.js";
import { vcfLine } from "./solver.js";

export type ScoredLine = Pick<Line, "score" | "pv">;

/** A best line, in the form in which those of different threads are compared. */
export interface LeadingLine extends ScoredLine {
  /** The last depth that was finished. */
  readonly depth: number;
  /** How far the choice can be trusted: 2 for each depth, less 1 if that depth is not finished. */
  readonly rank: number;
  /** The moves that are known to lose. */
  readonly refuted: readonly Point[];
}

interface ScoredMove extends Omit<RootMove, "forced"> {
  /** From when it last led or was found to lose, and until then the root's evaluation. */
  score: number;
  pv: Point[];
  /** A candidate, or a move that was searched. Any other most likely loses at once. */
  playable: boolean;
}

/** From this depth on, a search starts with an aspiration window this wide on each side of the last score. */
const ASPIRATION_FROM_DEPTH = 5;
const ASPIRATION_MARGIN = 25;

/** After each depth, the exact VCF solver may take this share of this root's nodes so far. */
const VCF_SHARE = 1 / 16;

/** The most for each move that a proven line lacks. The transposition table usually has it ready. */
const PROOF_NODES = { win: 20_000, vcf: 2000, defence: 1000 };
/** Where it has lost a part of a large proof, an analysis may give each winning move this much instead. */
const LOST_PROOF_NODES = { share: 1 / 4, most: 500_000 };
/** A quiet or late move costs more than a ply of depth, so a win can need more depths than plies. */
const PROOF_DEPTHS_A_PLY = 2;
/** Each move that any other line lacks gets this share of the search's nodes, up to the most. */
const EXTENSION_NODES = { share: 1 / 1000, most: 1000 };

/** Searches the root one ply deeper at a time. Its generators yield whenever the kernel pauses. */
export class IterativeDeepening {
  /** The best lines come first. */
  readonly moves: ScoredMove[];
  readonly lines: number;
  /** The last depth that was finished. */
  depth = 0;
  readonly #kernel: Kernel;
  readonly #knownWin: boolean;
  readonly #nodesBefore: number;
  #mayHaveVcf = true;
  #currentDepth = 0;
  #wasOvertaken = false;

  /**
   * `moves` are what the kernel has just opened. There must be one. With `knownWin`, one of them has
   * been proved to win, and it may be any, so the root prunes none.
   */
  constructor(kernel: Kernel, moves: readonly RootMove[], lines: number, knownWin = false) {
    this.#kernel = kernel;
    this.#knownWin = knownWin;
    this.#nodesBefore = kernel.exports.nodeCount();
    this.lines = Math.min(lines, moves.length);
    const score = kernel.exports.evaluate();
    this.moves = moves.map(({ point, logit, candidate }) => {
      return { point, logit, candidate, score, pv: [point], playable: candidate };
    });
  }

  /** At any moment, also within a depth. A move that is known to lose comes after all that are not. */
  bestLines(): ScoredMove[] {
    const playable = this.moves.filter((move) => move.playable);
    const choice = playable.length < this.lines ? this.moves : playable;
    const holding = choice.filter(({ score }) => score > -PROVEN);
    const lines = holding.length < this.lines ? choice : holding.slice(0, this.lines);
    return lines.toSorted((a, b) => b.score - a.score).slice(0, this.lines);
  }

  /** Whether the last finished depth's best move has been overtaken or is known to lose. */
  hasLostItsBest(): boolean {
    return this.#wasOvertaken || this.moves[0]!.score <= -PROVEN;
  }

  leadingLine(): LeadingLine {
    const { score, pv } = this.bestLines()[0]!;
    const refuted = this.moves.filter((move) => move.score <= -PROVEN).map(({ point }) => point);
    // A move that leads only because the best one has just been refuted was hardly searched.
    const standsIn = score > -PROVEN && this.moves[0]!.score <= -PROVEN;
    const rank = standsIn ? 0 : this.#wasOvertaken ? 2 * this.#currentDepth - 1 : 2 * this.depth;
    return { score, pv, depth: this.depth, rank, refuted };
  }

  /** A helper thread skips depths, to keep ahead. */
  *deepen(depth: number = this.depth + 1): Generator<void, void> {
    this.#currentDepth = depth;
    for (let line = 0; line < this.lines; line++) yield* this.#searchLine(line);
    this.depth = depth;
    this.#wasOvertaken = false;
    if (this.#mayHaveVcf && this.moves[0]!.score > -PROVEN) yield* this.#lookForVcf();
  }

  /** The search tries only promising fours. The root can afford all, and its table keeps the progress. */
  *#lookForVcf(): Generator<void, void> {
    const { moves } = this;
    const kernel = this.#kernel;
    const share = Math.floor((kernel.exports.nodeCount() - this.#nodesBefore) * VCF_SHARE);
    const budget = this.#knownWin ? Math.max(share, PROOF_NODES.vcf) : share;
    const length = yield* kernel.resumable(() => kernel.exports.solveVcf(budget));
    this.#mayHaveVcf = length === UNDECIDED;
    // Black does not play its foul, so such a win takes two more moves than the four before it.
    const score = WIN - (length | 1);
    if (length <= NO_WIN || score <= moves[0]!.score) return;
    const line = yield* vcfLine(kernel, length);
    const index = moves.findIndex(({ point }) => point === line[0]);
    if (index < 0) return;
    const pv = line.length % 2 === 0 ? line.slice(0, -1) : line;
    const move = { ...moves[index]!, pv, score: WIN - (line.length | 1), playable: true };
    moves.copyWithin(1, 0, index)[0] = move;
  }

  /** Finds the best of the moves from `line` on, in ever wider windows until its score is in one. */
  *#searchLine(line: number): Generator<void, void> {
    const { score: expected } = this.moves[line]!;
    const aspiring = this.#currentDepth >= ASPIRATION_FROM_DEPTH && Math.abs(expected) < PROVEN;
    let margin = aspiring ? ASPIRATION_MARGIN : 2 * INFINITE;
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
    const { searchRootMove } = kernel.exports;
    const depth = this.#currentDepth;
    const open = moves.slice(line);
    const anyCandidate = open.some(({ candidate }) => candidate);
    const worthATry = ({ candidate }: ScoredMove): boolean => candidate || !anyCandidate;
    const topLogit = Math.max(...open.filter(worthATry).map(({ logit }) => logit));
    let alpha = lowest;
    let best = -INFINITE;
    for (let index = line, tried = 0; index < moves.length && alpha < beta; index++) {
      const move = moves[index]!;
      const gap = Math.max(0, topLogit - move.logit);
      const pruned = !this.#knownWin && kernel.exports.isRootMovePruned(depth, tried, gap);
      if ((pruned || !worthATry(move)) && best > -PROVEN) continue;

      // `resumable` would make a generator for every root move, which short searches feel.
      let score = searchRootMove(move.point, depth, tried, gap, alpha, beta);
      while (kernel.hasPaused()) {
        yield;
        kernel.resume();
        score = searchRootMove(move.point, depth, tried, gap, alpha, beta);
      }
      tried++;
      move.playable = true;
      // A proof stands, even if a deeper search prunes its way past it.
      const stands =
        move.score >= PROVEN ? move.score > score : move.score <= -PROVEN && score > -PROVEN;
      if (stands) score = move.score;
      // A score above beta comes without a line, so the move's earlier line is the better guess.
      const lacksLine = score >= beta && score < PROVEN;
      if (score > alpha && !stands && !lacksLine) move.pv = kernel.line();
      if (score > alpha || score <= -PROVEN) move.score = score;
      if (score > alpha) moves.copyWithin(line + 1, line, index)[line] = move;
      if (score > alpha && index > 0 && line === 0) this.#wasOvertaken = true;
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

/**
 * A search stops its line where the win is plain to it, but people want to see the five. Any other
 * line is short if the search ended just as its move took the lead, and is extended to `depth`. A
 * player, which wants only the move, gives a depth of 0 and spends little on a proof.
 */
export function completeLine(
  kernel: Kernel,
  start: Position,
  line: ScoredLine,
  depth: number,
): ScoredLine {
  const winIn = winInOf(line.score);
  const plies = winIn === null ? depth : Math.abs(winIn);
  const pv = [...line.pv];
  if (pv.length >= plies) return line;
  const nodesBy = ({ share, most }: typeof EXTENSION_NODES): number =>
    Math.min(Math.ceil(kernel.exports.nodeCount() * share), most);
  const guess = nodesBy(EXTENSION_NODES);
  const win = Math.max(PROOF_NODES.win, depth > 0 ? nodesBy(LOST_PROOF_NODES) : 0);
  let position = pv.slice(0, -1).reduce(positionAfter, start);
  while (pv.length < plies && !kernel.makesFive(position, pv.at(-1)!)) {
    position = positionAfter(position, pv.at(-1)!);
    const left = plies - pv.length;
    const mustWin = winIn !== null && left % 2 === 1;
    const nodes = winIn === null ? guess : mustWin ? win : PROOF_NODES.defence;
    const next = nextMove(kernel, position, left, nodes, mustWin);
    if (next === undefined) break;
    pv.push(next);
  }
  return { ...line, pv };
}

/** A move that is proved to win within `plies`, or without `mustWin` the best that the nodes find. */
function nextMove(
  kernel: Kernel,
  position: Position,
  plies: number,
  nodes: number,
  mustWin: boolean,
): Point | undefined {
  const moves = kernel.open(position);
  if (moves.length === 0) return undefined;
  const root = new IterativeDeepening(kernel, moves, 1, mustWin);
  kernel.exports.pauseAt(kernel.exports.nodeCount() + nodes);
  const lastDepth = mustWin ? PROOF_DEPTHS_A_PLY * plies : plies;
  for (let finished = true; finished && root.depth < lastDepth; ) {
    finished = root.deepen().next().done === true;
    // A win that is proved counts, even if its depth was not finished.
    const { point, score } = root.bestLines()[0]!;
    if (Math.abs(winInOf(score) ?? Infinity) <= plies) return point;
  }
  return mustWin ? vcfMoveWithin(kernel, position, plies) : root.bestLines()[0]!.point;
}

/** The search is content with the first VCF that it finds, which may be too long for the line. */
function vcfMoveWithin(kernel: Kernel, position: Position, plies: number): Point | undefined {
  const { nodeCount, pauseAt, vcfMove, vcfWithin } = kernel.exports;
  kernel.open(position);
  pauseAt(nodeCount() + PROOF_NODES.win);
  const { done, value: length } = kernel.resumable(() => vcfWithin(plies)).next();
  return done && length > NO_WIN ? vcfMove.value : undefined;
}
