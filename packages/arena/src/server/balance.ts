// The search behind YXBALANCE: the moves after which the score is nearest to a given one.

import { setImmediate as nextTurn } from "node:timers/promises";
import { CELL, opponentOf, type Point } from "@queenstone/core/gomoku";
import type { Engine, Limits, Position } from "@queenstone/wasm/engine";

export interface BalanceGoal {
  /** One move, or a move and the opponent's reply. */
  readonly moves: 1 | 2;
  /** For the side that makes the first of them. */
  readonly score: number;
}

export interface BalancedLine {
  readonly moves: readonly Point[];
  readonly score: number;
}

interface BalanceLimits extends Limits {
  readonly timeMs: number;
  readonly signal: AbortSignal;
  /** Points on which the first move may not lie. */
  readonly exclude: readonly Point[];
}

/** So many moves begin a pair, and the kth of them gets this many replies over k. */
const REPLIES = 48;
const FIRST_NODES = 64;
const ROUNDS = 16;
const FINALISTS = 4;

/**
 * Successive halving: each round searches half as many lines with twice the nodes. It takes the
 * nearest of all lines, so one that was dropped comes back if deeper searches refute the others.
 */
export async function balance(
  engine: Engine,
  position: Position,
  goal: BalanceGoal,
  { timeMs, targetMs = Infinity, nodes = Infinity, depth, signal, exclude }: BalanceLimits,
): Promise<BalancedLine> {
  const deadline = performance.now() + Math.min(timeMs, targetMs);
  const sign = goal.moves === 1 ? -1 : 1;
  // The static scores order the first round, which a short limit may not let finish.
  const lines = candidates(engine, position, goal, exclude).map((moves) => {
    return { moves, score: sign * engine.evaluate(moves.reduce(positionAfter, position)) };
  });
  if (lines.length === 0) throw new Error("there is no move that keeps the game going");
  const byDistance = (a: BalancedLine, b: BalancedLine): number =>
    Math.abs(a.score - goal.score) - Math.abs(b.score - goal.score);

  let best: BalancedLine | undefined;
  let nodesLeft = nodes;
  for (let round = 0; round < ROUNDS; round++) {
    const searched = lines.sort(byDistance).slice(0, Math.max(FINALISTS, lines.length >> round));
    for (const [index, line] of searched.entries()) {
      const analysis = await engine.analyzeInSlices(line.moves.reduce(positionAfter, position), {
        nodes: Math.min(FIRST_NODES * 2 ** round, nodesLeft),
        timeMs: Math.max(0, deadline - performance.now()),
        ...{ depth, signal, completeLines: false },
      });
      line.score = sign * analysis.score;
      nodesLeft -= analysis.nodes;
      // A short search never lets the event loop turn by itself, and YXSTOP must get through.
      await nextTurn();
      const isOver = signal.aborted || nodesLeft <= 0 || performance.now() >= deadline;
      if (isOver) return best ?? searched.slice(0, index + 1).sort(byDistance)[0]!;
    }
    best = { ...searched.sort(byDistance)[0]! };
  }
  return best!;
}

/** In the policy's order. A five would end the game, so none is among them. */
function candidates(
  engine: Engine,
  position: Position,
  goal: BalanceGoal,
  exclude: readonly Point[],
): Point[][] {
  const movesIn = (at: Position): Point[] =>
    engine.rankMoves(at).flatMap(({ point, makesFive }) => (makesFive ? [] : point));
  const moves = movesIn(position).filter((point) => !exclude.includes(point));
  if (goal.moves === 1) return moves.map((move) => [move]);
  return sample(moves, REPLIES).flatMap((move, rank) => {
    const replies = sample(movesIn(positionAfter(position, move)), Math.ceil(REPLIES / (rank + 1)));
    return replies.map((reply) => [move, reply]);
  });
}

/** Mostly the best moves, but the side that is ahead needs a poor one, so the steps grow to the end. */
function sample(ranked: readonly Point[], count: number): Point[] {
  const skipped = Math.max(0, ranked.length - count);
  return ranked
    .slice(0, count)
    .map((_, index) => ranked[index + Math.floor(skipped * (index / count) ** 3)]!);
}

function positionAfter(position: Position, move: Point): Position {
  const { cells, toMove, recent = [] } = position;
  const after = { cells: cells.with(move, CELL[toMove]), toMove: opponentOf(toMove) };
  return { ...position, ...after, recent: [...recent, move] };
}
