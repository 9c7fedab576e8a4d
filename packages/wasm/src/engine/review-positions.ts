// The searches of a review. Each position first gets the search that `analyze` would give it. Where
// the rest of the game shows that result to be wrong, it is revised, and the revision says why.

import { Game, type GameRecord, type Move } from "@queenstone/core/gomoku";
import { WIN } from "../generated/engine-constants.js";
import { type Analysis, winChance, winInOf } from "./analysis.js";

/** What an analysis of the position alone says, and why the review differs from it. */
export interface Revision {
  /**
   * - `overrated`: the analysis's move turns out worse, once the position after it is searched.
   * - `underrated`: the move that was played turns out better than the analysis's score.
   * - `proved`: the analysis finds no proof, but the one for the position before covers this one.
   * - `equivalent`: the move that was played is the analysis's move, turned or mirrored.
   */
  readonly reason: "overrated" | "underrated" | "proved" | "equivalent";
  /** The analysis's move. */
  readonly best: Move;
  /** The chance that the analysis gives the side to move, from 0 to 1. */
  readonly chance: number;
}

export interface ReviewedPosition {
  /** The number of moves that led to it. */
  readonly ply: number;
  /** Black's expected share of the points, from 0 to 1. */
  readonly blackChance: number;
  /** The review's choice. There is none once the game is over. */
  readonly best?: Move;
  /** The best move, and the play that is expected after it. */
  readonly pv?: readonly Move[];
  /** Plies to a proven end, negative if the side to move loses. It is absent without a proof. */
  readonly winIn?: number;
  /** Without it, the move and the chance are those of `analyze` with the same limits. */
  readonly revision?: Revision;
}

/** A search with the review's limits, from an empty transposition table unless it `keepsTable`. */
export type Analyze = (
  game: Game,
  options?: { readonly exclude?: readonly Move[]; readonly keepsTable?: boolean },
) => Promise<Analysis>;

/** A score for the side to move, and the line behind it, which is empty once the game is over. */
interface Value {
  readonly score: number;
  readonly pv: readonly Move[];
  readonly revision?: Revision;
}

/** Searches of neighbouring positions differ by up to this much chance without either being wrong. */
const TOLERANCE = 0.1;
/** How many moves may be tested in one position, in the search for a better one than was played. */
const MOST_TESTS = 3;

/** Goes backwards, and yields the positions from each one to the end. */
export async function* scorePositions(
  analyze: Analyze,
  record: GameRecord,
  placed: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<ReviewedPosition[], void> {
  const { moves } = record;
  const gameAt = (ply: number): Game => Game.replay({ ...record, moves: moves.slice(0, ply) });
  const values: Value[] = [];
  const positions: ReviewedPosition[] = [];
  function settle(game: Game, value: Value): void {
    values[game.moveCount] = value;
    positions[game.moveCount] = reviewedPosition(game, value);
  }

  /** A proof holds for the positions that follow from it, and is still in the table. */
  async function carryProofOn(from: number): Promise<void> {
    for (let ply = from; ply < moves.length; ply++) {
      const [{ score, pv }, next] = [values[ply]!, values[ply + 1]!];
      const follows = isProved(score) && (score < 0 || pv[0] === moves[ply]);
      if (!follows || isProved(next.score) || next.pv.length === 0) return;
      const game = gameAt(ply + 1);
      const proof = analysisValue(await analyze(game, { keepsTable: true }));
      if (!isProved(proof.score)) return;
      settle(game, {
        ...proof,
        revision: { ...(next.revision ?? claimOf(next)), reason: "proved" },
      });
    }
  }

  for (let ply = moves.length; ply >= 0; ply--) {
    const game = gameAt(ply);
    let value = finalValue(game);
    if (!value) {
      const analysis = await analyze(game);
      const isJudged = ply >= placed && ply < moves.length;
      value = isJudged
        ? await withHindsight(analyze, game, analysis, through(moves[ply]!, values[ply + 1]!))
        : analysisValue(analysis);
      if (signal?.aborted) return;
    }
    settle(game, value);
    await carryProofOn(ply);
    yield positions.slice(ply);
    if (signal?.aborted) return;
  }
}

/** A position's value, now that the value of the move that was `played` is known. */
async function withHindsight(
  analyze: Analyze,
  game: Game,
  analysis: Analysis,
  played: Value,
): Promise<Value> {
  const own = analysisValue(analysis);
  const revised = (value: Value, reason: Revision["reason"]): Value => ({
    ...value,
    revision: { reason, ...claimOf(own) },
  });
  const move = played.pv[0]!;
  const isEquivalent = analysis.equivalents.includes(move);
  const isOwn = move === analysis.best || isEquivalent;
  const standing = isEquivalent ? revised({ ...played, score: own.score }, "equivalent") : own;

  if (isProved(own.score)) return standing;
  if (isClearlyAbove(played, own)) return revised(played, "underrated");
  // A move that was as good as lost anyway needs no better one to be tested against it.
  if (isOwn ? !isClearlyAbove(own, played) : gap(own, played) <= TOLERANCE) return standing;

  const first = isOwn ? undefined : analysis;
  const best = await bestTested(analyze, game, played, first, isOwn ? choiceOf(analysis) : [move]);
  if (best.pv[0] === analysis.best && best.score === own.score) return own;
  return revised(isOwn && !isClearlyAbove(best, played) ? played : best, "overrated");
}

/**
 * The best of `played` and the other moves. The engine's choice among those is tested by a search
 * of the position after it, and if it fails, so is the next choice.
 */
async function bestTested(
  analyze: Analyze,
  game: Game,
  played: Value,
  first: Analysis | undefined,
  known: readonly Move[],
): Promise<Value> {
  const exclude = known.filter((move) => move >= 0);
  let best = played;
  for (let tests = 0; ; tests++) {
    const analysis = (tests === 0 && first) || (await analyze(game, { exclude }));
    const claimed = analysisValue(analysis);
    if (analysis.lines.length === 0 || claimed.score <= best.score) return best;
    if (isProved(claimed.score) || tests === MOST_TESTS) return claimed;

    const next = Game.replay({ ...game.toRecord(), moves: [...game.moves, analysis.best] });
    const tested = through(analysis.best, finalValue(next) ?? analysisValue(await analyze(next)));
    if (!isClearlyAbove(claimed, tested)) return claimed;
    if (tested.score > best.score) best = tested;
    exclude.push(...choiceOf(analysis));
  }
}

function analysisValue({ score, best, pv }: Analysis): Value {
  return { score, pv: [best, ...pv.slice(1)] };
}

function finalValue({ status, toMove }: Game): Value | undefined {
  if (status === "playing") return undefined;
  return { score: status === "draw" ? 0 : status === toMove ? WIN : -WIN, pv: [] };
}

/** The value of a move, from that of the position after it. A proof is then one ply longer. */
function through(move: Move, { score, pv }: Value): Value {
  return { score: (isProved(score) ? Math.sign(score) : 0) - score, pv: [move, ...pv] };
}

function choiceOf({ best, equivalents }: Analysis): Move[] {
  return [best, ...equivalents];
}

function claimOf({ score, pv }: Value): Omit<Revision, "reason"> {
  return { best: pv[0]!, chance: chanceOf(score) };
}

function isProved(score: number): boolean {
  return winInOf(score) !== null;
}

function chanceOf(score: number): number {
  return isProved(score) ? Number(score > 0) : winChance(score);
}

function gap(a: Value, b: Value): number {
  return chanceOf(a.score) - chanceOf(b.score);
}

/** A proof is clearly apart from any estimate. */
function isClearlyAbove(a: Value, b: Value): boolean {
  return gap(a, b) > TOLERANCE || (a.score > b.score && isProved(a.score) !== isProved(b.score));
}

function reviewedPosition(game: Game, { score, pv, revision }: Value): ReviewedPosition {
  const blackChance = chanceOf(game.toMove === "black" ? score : -score);
  const position = { ply: game.moveCount, blackChance };
  if (pv.length === 0) return position;
  const winIn = winInOf(score);
  const known = { ...(winIn !== null && { winIn }), ...(revision && { revision }) };
  return { ...position, best: pv[0], pv, ...known };
}
