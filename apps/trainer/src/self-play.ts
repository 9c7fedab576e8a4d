// Makes training samples: the engine plays itself, and its searches label the positions.

import { Random } from "@queenstone/core";
import { NAMED_OPENINGS, opponentOf, PASS, type Point, type Rule } from "@queenstone/core/gomoku";
import { Engine, type Position, winChance } from "@queenstone/wasm/engine";
import type { Sample } from "./samples.js";
import { drawVariant, MAX_MOVES, positionIn, VARIANTS, type Variant } from "./variants.js";
import { weightedIndex } from "./weighted-index.js";

/** What a search says of a position. */
interface Label {
  readonly best: Point;
  readonly score: number;
  readonly winIn: number | null;
  /** False if the search needs no evaluation here, since it blocks a four or finds a VCF. */
  readonly quiet: boolean;
}

/** One-sided games teach little, but with untrained weights there may be no balanced opening. */
const OPENING = { nodes: 2000, margin: 170, tries: 50 };
const FEWEST_STONES = 1;
const MOST_STONES = 8;
/** Renju is played from its 26 openings, which random stones seldom resemble. */
const NAMED_OPENING = { share: 0.3, stones: 5, margin: 350 };
/** The softmax temperature for exploration. Above 1, it draws unlikely moves more often. */
const TEMPERATURE = 400 / 256;

/** The engine with the weights of the last fit, whose searches the next fit learns from. */
class Labeller {
  readonly variant: Variant;
  readonly #engine: Engine;

  constructor(variant: Variant, weights: Uint8Array) {
    this.variant = variant;
    this.#engine = new Engine({ hashMb: 1, weights });
  }

  forget(): void {
    this.#engine.forget();
  }

  opening(random: Random): Point[] {
    if (this.variant.rule === "renju" && random.fraction() < NAMED_OPENING.share) {
      return this.#namedOpening(random);
    }
    const stones = FEWEST_STONES + random.below(MOST_STONES - FEWEST_STONES + 1);
    return this.#engine.balancedOpening({ ...this.variant, ...OPENING, stones, random });
  }

  /** One of renju's openings, with a fourth and a fifth move that leave both sides a chance. */
  #namedOpening(random: Random): Point[] {
    for (let tried = 1; ; tried++) {
      const moves = [...NAMED_OPENINGS[random.below(NAMED_OPENINGS.length)]!.moves];
      while (moves.length < NAMED_OPENING.stones) moves.push(this.sampleMove(moves, random)!);
      const lead = Math.abs(this.label(moves, OPENING.nodes).score);
      if (lead <= NAMED_OPENING.margin || tried === OPENING.tries) return moves;
    }
  }

  /** The game must not be over. */
  label(moves: readonly Point[], nodes: number): Label {
    const position = positionIn(this.variant, moves);
    let winsByVcf = false;
    const { best, score, winIn, forced } = this.#engine.analyze(position, {
      nodes,
      completeLines: false,
      onUpdate(update) {
        if (update.depth === 1) winsByVcf = (update.winIn ?? 0) > 0;
      },
    });
    // In caro a four can have several blocks, and then no move is forced.
    const facesFour = forced || (position.rule.startsWith("caro") && this.#enemyHasFour(position));
    return { best, score, winIn, quiet: !facesFour && !winsByVcf };
  }

  #enemyHasFour(position: Position): boolean {
    const [first] = this.#engine.rankMoves({ ...position, toMove: opponentOf(position.toMove) });
    return first?.makesFive ?? false;
  }

  /** A move drawn from the policy's probabilities. None if the game would end. */
  sampleMove(moves: readonly Point[], random: Random): Point | undefined {
    const ranked = this.#engine.rankMoves(positionIn(this.variant, moves));
    const candidates = ranked.filter(({ candidate }) => candidate);
    const [first] = candidates;
    if (!first || first.makesFive) return undefined;
    const odds = candidates.map(({ logit }) => Math.exp((logit - first.logit) / TEMPERATURE));
    return candidates[weightedIndex(odds, random)]!.point;
  }
}

/** The search sees such wins without an evaluation, so the game ends there. */
const QUICK_WIN_PLIES = 5;
/** How much of a position's value comes from the rest of the game, and not from its own search. */
const LAMBDA = 0.84;
/** Most games are decided early, where a score is also hardest to learn, so most are cut short. */
const SHORT_GAME = { share: 0.8, moves: 44 };
/** How often a side line is labelled too. A search mostly meets positions that good play avoids. */
const EXPLORATION_RATE = 0.7;
const MAX_EXPLORATION_MOVES = 4;

interface LabelledPosition extends Label {
  readonly moves: readonly Point[];
}

/** Plays games against itself. Each one depends only on the weights, the nodes and its seed. */
export class SelfPlay {
  readonly #labellers: readonly Labeller[];
  readonly #nodes: number;

  constructor(weights: Uint8Array, nodes: number) {
    this.#labellers = VARIANTS.map((variant) => new Labeller(variant, weights));
    this.#nodes = nodes;
  }

  game(seed: number, rule?: Rule): Sample[] {
    const random = new Random(seed);
    const variant = drawVariant(random, rule);
    const labeller = this.#labellers[variant]!;
    labeller.forget();

    const played: LabelledPosition[] = [];
    const samples: Sample[] = [];
    const keep = ({ moves, best, quiet, winIn }: LabelledPosition, value: number): void => {
      if (!isQuickWin(winIn))
        samples.push({ variant, moves, best, value: quiet ? value : undefined });
    };
    const length = random.fraction() < SHORT_GAME.share ? SHORT_GAME.moves : MAX_MOVES;
    for (let moves = labeller.opening(random); moves.length < length; ) {
      const label = labeller.label(moves, this.#nodes);
      if (label.best === PASS) break;
      played.push({ ...label, moves });
      if (isQuickWin(label.winIn)) break;
      const explored =
        random.fraction() < EXPLORATION_RATE && this.#explore(labeller, moves, random);
      if (explored) keep(explored, winChance(explored.score));
      moves = [...moves, label.best];
    }
    const values = lambdaReturns(played);
    for (const [index, position] of played.entries()) keep(position, values[index]!);
    return samples;
  }

  /** Labels the position at the end of a short side line of sampled moves. */
  #explore(
    labeller: Labeller,
    start: readonly Point[],
    random: Random,
  ): LabelledPosition | undefined {
    const moves = [...start];
    for (let left = random.below(MAX_EXPLORATION_MOVES); left >= 0; left--) {
      const move = labeller.sampleMove(moves, random);
      if (move === undefined) return undefined;
      moves.push(move);
    }
    const label = labeller.label(moves, this.#nodes);
    return label.best === PASS ? undefined : { ...label, moves };
  }
}

function isQuickWin(winIn: number | null): boolean {
  return winIn !== null && Math.abs(winIn) <= QUICK_WIN_PLIES;
}

/** Each mover's expected share of the points, by TD(λ). A proven score stands as it is. */
export function lambdaReturns(game: readonly Pick<Label, "score" | "winIn">[]): number[] {
  const values = game.map(({ score }) => winChance(score));
  for (let ply = game.length - 2; ply >= 0; ply--) {
    if (game[ply]!.winIn !== null) continue;
    values[ply] = (1 - LAMBDA) * values[ply]! + LAMBDA * (1 - values[ply + 1]!);
  }
  return values;
}
