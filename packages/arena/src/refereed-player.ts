// A player under the referee's watch: its answers are timed and checked, and it sees only copies.

import { Game, type OpeningAction, OpeningPhase, type Point } from "@queenstone/core/gomoku";
import { chooseOpeningAction } from "@queenstone/wasm/engine";
import { allowedMs, chargeableNow, offTheClock, type Timekeeper } from "./clock.js";
import {
  checkAnswer,
  Forfeit,
  forfeitFor,
  type GameContext,
  type GamePlayer,
  type PlayerFactory,
  START_MS,
  unlessAborted,
} from "./players.js";

/** The engine acts at this level for a player that has no opening action. It blocks the thread. */
const STAND_IN_LEVEL = 8;

/** One side's player, with its clock and its own copy of the game. */
export class RefereedPlayer {
  longestMs = 0;
  readonly #player: GamePlayer;
  readonly #signal: AbortSignal;
  readonly #time: Timekeeper;
  /** `Infinity` for a player that is not timed. */
  readonly #toleranceMs: number;
  readonly #seed: number;
  readonly #copy: Game;
  /** How many of the real game's moves the copy has been given. */
  #copied: number;

  constructor(factory: PlayerFactory, context: GameContext, time: Timekeeper, game: Game) {
    this.#signal = context.signal;
    this.#seed = context.seed;
    this.#time = time;
    this.#toleranceMs = factory.timed ? context.toleranceMs : Infinity;
    this.#copy = Game.replay(game.toRecord());
    this.#copied = game.moves.length;
    this.#player = factory.create(context);
  }

  get #limitMs(): number {
    return allowedMs(this.#time.steadyMs, this.#toleranceMs, this.#time.clock);
  }

  async start(): Promise<void> {
    await inTime(this.#player.start?.(), "start", this.#limitMs + START_MS, this.#signal);
  }

  async chooseMove(game: Game): Promise<Point> {
    this.#updateCopy(game);
    const move = await this.#timed(() => this.#player.chooseMove(this.#copy, this.#signal));
    this.#updateCopy(game);
    return checkAnswer(game, move);
  }

  /** The player gets a copy of the opening. The stand-in's time is not charged to it. */
  async chooseAction(opening: OpeningPhase): Promise<OpeningAction> {
    const copy = OpeningPhase.replay(opening.toRecord());
    const own = await this.#timed(() => this.#player.chooseAction?.(copy, this.#signal));
    if (own !== undefined) return own;
    return offTheClock(() =>
      chooseOpeningAction(opening, { level: STAND_IN_LEVEL, seed: this.#seed }),
    );
  }

  /** The result stands already, so a player that is slow to finish is only left behind. */
  async dispose(): Promise<void> {
    const limitMs = this.#time.steadyMs + this.#toleranceMs;
    await inTime(this.#player.dispose?.(), "finish", limitMs).catch((error) => {
      if (!(error instanceof Forfeit)) throw error;
    });
  }

  async #timed<Answer>(ask: () => Answer | Promise<Answer>): Promise<Answer> {
    const asked = chargeableNow();
    try {
      const answer = await inTime(ask(), "answer", this.#limitMs, this.#signal);
      const ms = chargeableNow() - asked;
      this.longestMs = Math.max(this.longestMs, ms);
      // A player that leaves an action to the stand-in has made no move, and earns no increment.
      if (answer !== undefined && this.#time.charge(ms) > this.#toleranceMs) {
        throw new Forfeit("ran out of time", "time");
      }
      return answer;
    } catch (error) {
      const forfeit = forfeitFor(error);
      const { clock } = this.#time;
      const flagFell = forfeit.reason === "time" && clock && clock.leftMs() <= clock.moveLimitMs;
      throw flagFell ? new Forfeit("ran out of time", "time") : forfeit;
    }
  }

  /** Plays the new moves on the copy, which must then equal the real game. */
  #updateCopy(game: Game): void {
    const { moves } = game;
    try {
      while (this.#copied < moves.length) this.#copy.play(moves[this.#copied++]!);
      if (isSameGame(game, this.#copy)) return;
    } catch {
      // The real game took these moves, so only a changed copy can refuse them.
    }
    throw new Forfeit("changed the game that it was given");
  }
}

function isSameGame(game: Game, copy: Game): boolean {
  const { moves } = game;
  return (
    game.size === copy.size &&
    game.rule === copy.rule &&
    game.toMove === copy.toMove &&
    moves.length === copy.moveCount &&
    copy.moves.every((move, index) => move === moves[index]) &&
    Buffer.compare(game.board.cells, copy.board.cells) === 0
  );
}

/** Waits for a player's answer, and rejects with a `Forfeit` if it is late. */
function inTime<Answer>(
  answer: Answer | Promise<Answer>,
  verb: string,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Answer> {
  let timer: NodeJS.Timeout | undefined;
  const first = new Promise<Answer>((resolve, reject) => {
    Promise.resolve(answer).then(resolve, reject);
    const late = (): void => reject(new Forfeit(`did not ${verb} within ${limitMs} ms`, "time"));
    // If this thread was held up itself, a waiting answer gets its turn before the clock decides.
    if (limitMs < Infinity) timer = setTimeout(() => setImmediate(late), limitMs);
  });
  return (signal ? unlessAborted(first, signal) : first).finally(() => clearTimeout(timer));
}
