import { type Hypotheses, type Rating, rate, type Sprt, sprt } from "./rating.js";

export interface ForfeitNote {
  /** From 1. */
  readonly game: number;
  readonly player: string;
  readonly reason: string;
}

/** A match's result so far, for the first player. */
export class Standing {
  wins = 0;
  draws = 0;
  losses = 0;
  readonly forfeits: ForfeitNote[] = [];
  /** The first player's slowest move, and the second's. */
  readonly longestMs: [number, number] = [0, 0];
  /** Games that were, move for move, an earlier one. They make the interval too narrow. */
  repeats = 0;
  readonly #seen = new Set<string>();
  readonly #hypotheses: Hypotheses | undefined;
  readonly #pairs: number[] = [];
  /** The points of each pair of which only one game has ended. */
  readonly #halves = new Map<number, number>();
  #test: Sprt | undefined;

  constructor(hypotheses: Hypotheses | undefined) {
    this.#hypotheses = hypotheses;
    this.#test = hypotheses && sprt([], hypotheses);
  }

  get games(): number {
    return this.wins + this.draws + this.losses;
  }

  get share(): number {
    return (this.wins + this.draws / 2) / this.games;
  }

  /** There is none before the first game. */
  get rating(): Rating | undefined {
    return this.games > 0
      ? rate(this.share, [...this.#pairs, ...this.#halves.values()])
      : undefined;
  }

  /** Once it has decided, games that were already under way do not change it. */
  get test(): Sprt | undefined {
    return this.#test;
  }

  noteTimes(times: readonly [number, number]): void {
    for (const side of [0, 1] as const)
      this.longestMs[side] = Math.max(this.longestMs[side], times[side]);
  }

  /** `key` tells the game from any other. */
  noteGame(key: string): void {
    if (this.#seen.has(key)) this.repeats++;
    this.#seen.add(key);
  }

  add(pair: number, points: 0 | 0.5 | 1): void {
    this[points === 1 ? "wins" : points === 0 ? "losses" : "draws"]++;
    const other = this.#halves.get(pair);
    if (other === undefined) return void this.#halves.set(pair, points);
    this.#halves.delete(pair);
    this.#pairs.push((other + points) / 2);
    if (this.#hypotheses && !this.#test?.accepted) this.#test = sprt(this.#pairs, this.#hypotheses);
  }
}
