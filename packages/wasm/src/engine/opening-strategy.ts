// How the engine acts under an opening rule. While the opponent may still swap, it keeps the sides
// even. After that it plays to win. All scores here are for black.

import type { Random } from "@queenstone/core";
import {
  type Colour,
  equivalentPoints,
  type Game,
  type OpeningAction,
  type OpeningPhase,
  type OpeningTurn,
  type Point,
} from "@queenstone/core/gomoku";
import type { Line } from "./analysis.js";
import type { Engine } from "./engine.js";
import { MAX_LINES } from "./options.js";

/** What one action may take. Each of its searches gets a share of both. */
export interface Budget {
  readonly nodes: number;
  readonly timeMs: number;
}

/** The lower the better. `share` is the part of the budget that finding out may take. */
type Cost = (point: Point, share: number) => number;

/** The rest of the time goes into setting the searches up. */
const SEARCHED_SHARE_OF_TIME = 0.7;
/** A score within this much of 0 gives no reason to prefer a colour. */
const EVEN = 10;
/** The engine plays for the last swaps. Doing so from the first would leave it no stone to place. */
const DECISIVE_SWAPS = 2;
/** Points whose costs differ by less than this may be picked either way, which varies the play. */
const VARIETY = 30;
/** Under Pro and Long Pro, only these few stones can make one game differ from the next. */
const PRO_VARIETY = 150;
/**
 * A further offer may fail beyond the search's depth. The second costs black this much, and each
 * later one adds less.
 */
const RISK_OF_AN_OFFER = 35;
/** How many of the policy's first moves are searched for the best, and for an even one. */
const CANDIDATES = { best: 16, even: 16, evenFifth: 27 };
/**
 * Before the last swap but one, the most even of so many random good moves will do. With more than
 * `swapsAhead` to come, any move will.
 */
const EARLY = { among: 12, samples: 4, fourthMoves: 9, swapsAhead: 3 };
/** How many even fifth moves Taraguchi-10's fourth should leave. */
const EVEN_FIFTH_MOVES = 3;
/**
 * How many of white's fourth moves are tried against the offers, as far as the nodes go. A poor
 * move is often white's best, because it has one strong answer and black must offer more.
 */
const FOURTH_MOVES = { least: 4, most: 10, nodesEach: 5000 };
/** A search for just so many lines prunes good moves that the policy ranks low, so it gets more. */
const SPARE_LINES = 2;
/** The part of an offer's budget that goes into the positions after its candidates. */
const OFFER_CHECK_SHARE = 2 / 3;
/** Stones that may go anywhere start this far from an edge at most, where black's lead is smaller. */
const EDGE_LINES = 4;
/** Each further one lies within so many lines of the one before. */
const SPREAD = 3;

export class OpeningStrategy {
  readonly #engine: Engine;
  readonly #opening: OpeningPhase;
  readonly #budget: Budget;
  readonly #random: Random;
  readonly #deadline: number;

  /** Actions are tried out on `opening`, so it should be a copy. It must have a turn. */
  constructor(engine: Engine, opening: OpeningPhase, budget: Budget, random: Random) {
    this.#engine = engine;
    this.#opening = opening;
    this.#budget = budget;
    this.#random = random;
    this.#deadline = performance.now() + budget.timeMs;
  }

  chooseAction(): OpeningAction {
    const turn = this.#opening.turn!;
    const { type, actions } = turn;
    if (actions.length === 1) return actions[0]!;
    if (type === "swap") return this.#chooseSide(turn);
    if (type === "declare") return { type, count: this.#mostEvenCount(actions.length, 1).count };
    if (type === "offer") return { type, point: this.#nextOffer(turn) };
    if (type === "place" && turn.swapsAhead > 0) return { type, point: this.#evenPoint(turn) };
    return { type, point: this.#bestPoint(turn) };
  }

  #chooseSide({ colour, actions, swapsAhead }: OpeningTurn): OpeningAction {
    const declaration = declarationAmong(actions);
    // Offers end the swaps, so they pay if even the worst of them favours black.
    if (declaration && this.#offerScores(declaration.count, 1).at(-1)! > 0) return declaration;
    // Whoever places the next stone leaves the next choice, which is worth more than any lead now.
    if (swapsAhead > 0 && swapsAhead <= DECISIVE_SWAPS) return { type: "swap" };
    const score = this.#outlook(1);
    const deferral = actions.find(({ type }) => type === "defer");
    if (deferral && Math.abs(score) <= EVEN) return deferral;
    return { type: scoreFor(colour, score) >= 0 ? "stay" : "swap" };
  }

  /**
   * The best fifth move that is still allowed. A search prunes white's unlikely answers, but tries
   * them at its root, so each of the first few moves gets a search of its own.
   */
  #nextOffer({ points }: OpeningTurn): Point {
    const { offers, game } = this.#opening;
    const lines = this.#distinctLines(offers.length + 1 + SPARE_LINES, 1 - OFFER_CHECK_SHARE);
    const moves = new Set([...lines.map(({ pv }) => pv[0]!), ...this.#distinctMoves(points)]);
    const candidates = [...moves].filter((move) => points.includes(move)).slice(0, 1 + SPARE_LINES);
    const whitesScore: Cost = (point, share) => {
      game.play(point);
      const [line] = this.#search(game, 1, share * OFFER_CHECK_SHARE);
      game.undo();
      return line!.score;
    };
    return this.#cheapest(candidates, whitesScore, 0);
  }

  #bestPoint({ type, points, colour, outside }: OpeningTurn): Point {
    // The policy cannot rank points that are far from every stone.
    const candidates = this.#distinctMoves(points).slice(0, outside ? undefined : CANDIDATES.best);
    const cost = this.#costBy((score) => -scoreFor(colour, score));
    if (type === "choose") return this.#cheapest(candidates, cost, 0);
    const point = this.#cheapest(
      candidates,
      cost,
      this.#opening.offerCount ? VARIETY : PRO_VARIETY,
    );
    const twins = equivalentPoints(this.#opening.game.board, point);
    return this.#shuffled(twins.filter((twin) => points.includes(twin)))[0]!;
  }

  #evenPoint(turn: OpeningTurn): Point {
    const next = this.#after(turn.points[0]!, () => this.#opening.turn!);
    // A later stone restores the balance.
    if (next.type === "place" || turn.swapsAhead > EARLY.swapsAhead) return this.#randomPoint(turn);

    const cost = this.#costBy(Math.abs);
    const moves = this.#distinctMoves(turn.points);
    if (turn.swapsAhead > 1) {
      const good = turn.points.length < 2 * EARLY.among ? moves : moves.slice(0, EARLY.among);
      const declaration = declarationAmong(next.actions);
      if (!declaration) {
        return this.#cheapest(this.#shuffled(good).slice(0, EARLY.samples), cost, VARIETY);
      }
      const concession: Cost = (point, share) =>
        this.#after(point, () => this.#opponentsLead(declaration.count, share));
      return this.#cheapest(this.#shuffled(good).slice(0, EARLY.fourthMoves), concession, VARIETY);
    }
    // Judging a move by the offers that follow it takes many searches, so fewer moves are tried.
    const hasOffers = next.type === "declare" || this.#opening.offerCount !== undefined;
    // Among many far-fetched fifth moves, one that loses would look even to a short search.
    const isConfinedFifth = turn.within && this.#opening.game.moveCount === 4;
    const most = isConfinedFifth
      ? CANDIDATES.evenFifth
      : hasOffers && !turn.within
        ? CANDIDATES.even
        : Infinity;
    return this.#cheapest(moves.slice(0, most), cost, VARIETY);
  }

  /**
   * What Taraguchi-10's fourth move gives away. The opponent may make the offers, or else swap, and
   * then a fifth move must leave the sides even. One that looks even may not be, so it takes several.
   */
  #opponentsLead(offers: number, share: number): number {
    const lines = this.#distinctLines(offers, share);
    const leads = lines.map(({ score }) => Math.abs(score)).sort((a, b) => a - b);
    return Math.max(0, asOffers(lines).at(-1)!) + leads.slice(0, EVEN_FIFTH_MOVES).at(-1)!;
  }

  #randomPoint({ points, within }: OpeningTurn): Point {
    const { board, moves, size } = this.#opening.game;
    const last = moves.length > 0 ? board.coordinates(moves.at(-1)!) : undefined;
    const suits = (point: Point): boolean => {
      const { x, y } = board.coordinates(point);
      if (last) return Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= SPREAD;
      return Math.min(x, y, size - 1 - x, size - 1 - y) < EDGE_LINES;
    };
    return this.#shuffled(within ? points : points.filter(suits))[0]!;
  }

  /** Successive halving: each round drops the worse part of the points. */
  #cheapest(points: readonly Point[], cost: Cost, variety: number): Point {
    let left = points.map((point) => ({ point, handicap: this.#random.fraction() * variety }));
    let rounds = 0;
    while (3 ** rounds < points.length) rounds++;
    // Among a few points, the later rounds get more nodes. Many need an equal share for the first.
    const weights = Array.from({ length: rounds }, (_, round) => (rounds > 3 ? 1 : 2 ** round));
    const whole = weights.reduce((sum, weight) => sum + weight, 0);
    for (let round = 0; left.length > 1; round++) {
      const share = weights[round]! / whole / left.length;
      // Points for which no time is left keep their order, behind the others.
      const costOf = (point: Point): number =>
        performance.now() < this.#deadline ? cost(point, share) : Number.MAX_VALUE;
      left = left
        .map((each) => ({ ...each, total: costOf(each.point) + each.handicap }))
        .sort((a, b) => a.total - b.total)
        .slice(0, Math.ceil(left.length / 3));
    }
    return left[0]!.point;
  }

  #costBy(costOf: (score: number) => number): Cost {
    return (point, share) => costOf(this.#after(point, () => this.#outlook(share)));
  }

  #after<Result>(point: Point, look: () => Result): Result {
    this.#opening.play(point);
    const result = look();
    this.#opening.undo();
    return result;
  }

  /** The score with any offers that are still to come, of which white will keep the worst. */
  #outlook(share: number): number {
    const { turn, offerCount, game } = this.#opening;
    if (turn?.type === "declare") return this.#mostEvenCount(turn.actions.length, share).score;
    if (turn && offerCount) return this.#offerScores(offerCount, share).at(-1)!;
    return scoreFor(game.toMove, this.#search(game, 1, share)[0]!.score);
  }

  #mostEvenCount(most: number, share: number): { count: number; score: number } {
    const scores = this.#offerScores(most, share);
    const leads = scores.map(Math.abs);
    const index = leads.indexOf(Math.min(...leads));
    return { count: index + 1, score: scores[index]! };
  }

  /** The score with one offer, with two, and so on. Before the fourth move, white picks its best. */
  #offerScores(most: number, share: number): number[] {
    const { game } = this.#opening;
    if (game.toMove === "black") return asOffers(this.#distinctLines(most, share));
    const { least, nodesEach } = FOURTH_MOVES;
    const affordable = Math.floor((this.#budget.nodes * share) / nodesEach);
    const count = Math.min(Math.max(affordable, least), FOURTH_MOVES.most);
    const part = share / (count + 1);
    const byMove = this.#distinctLines(count, part).map(({ pv }) => {
      game.play(pv[0]!);
      const scores = this.#offerScores(most, part);
      game.undo();
      return scores;
    });
    return Array.from({ length: most }, (_, i) =>
      Math.min(...byMove.map((scores) => scores[i] ?? scores.at(-1)!)),
    );
  }

  /** The best lines whose moves differ under symmetry. Very symmetric stones may give fewer. */
  #distinctLines(count: number, share: number): Line[] {
    const { game } = this.#opening;
    const ranked = this.#engine.rankMoves(game).map(({ point }) => point);
    const twins = ranked.slice(0, count + 4).map((at) => equivalentPoints(game.board, at).length);
    const lines = this.#search(game, Math.min(count * Math.max(...twins), MAX_LINES), share);
    const moves = this.#withoutTwins(lines.map(({ pv }) => pv[0]!));
    return lines.filter(({ pv }) => moves.includes(pv[0]!)).slice(0, count);
  }

  /** One of each symmetric set of these points, in the policy's order. */
  #distinctMoves(points: readonly Point[]): Point[] {
    const ranked = this.#engine.rankMoves(this.#opening.game).map(({ point }) => point);
    return this.#withoutTwins(ranked.filter((point) => points.includes(point)));
  }

  #withoutTwins(points: readonly Point[]): Point[] {
    const seen = new Set<Point>();
    return points.filter((point) => {
      if (seen.has(point)) return false;
      for (const twin of equivalentPoints(this.#opening.game.board, point)) seen.add(twin);
      return true;
    });
  }

  #search(game: Game, lines: number, share: number): readonly Line[] {
    const nodes = Math.ceil(this.#budget.nodes * share);
    const timeMs = this.#budget.timeMs * SEARCHED_SHARE_OF_TIME * share;
    return this.#engine.analyze(game, { nodes, timeMs, lines, completeLines: false }).lines;
  }

  #shuffled(points: readonly Point[]): Point[] {
    const keyed = points.map((point) => ({ point, key: this.#random.fraction() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ point }) => point);
  }
}

/** Black's score with one of these fifth moves on offer, with two, and so on. */
function asOffers(lines: readonly Line[]): number[] {
  return lines.map(({ score }, i) => score - Math.sqrt(i) * RISK_OF_AN_OFFER);
}

function declarationAmong(
  actions: readonly OpeningAction[],
): Extract<OpeningAction, { type: "declare" }> | undefined {
  return actions.find((action) => action.type === "declare");
}

/** Turns black's score into a colour's, or a colour's into black's. */
function scoreFor(colour: Colour, score: number): number {
  return colour === "black" ? score : -score;
}
