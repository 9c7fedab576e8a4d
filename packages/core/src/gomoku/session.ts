import { QueenstoneError } from "../error.js";
import { type Colour, opponentOf, type Point } from "./board.js";
import type { Game, Status } from "./game.js";
import { type Move, PASS } from "./notation.js";
import type { AsyncPlayer } from "./player.js";
import type { GameRecord, RecordedResult } from "./records/record.js";

export interface SessionOptions {
  /** A colour without a computer player is played by a person. */
  readonly computers?: Readonly<Partial<Record<Colour, AsyncPlayer>>>;
  /** The recorded result of a game that is taken up again. A resignation in it still stands. */
  readonly result?: RecordedResult;
  /** Called after every move, undo, redo and resignation. */
  readonly onChange?: () => void;
  /** Called if a computer player fails. The session then waits. Without it, the error is unhandled. */
  readonly onError?: (error: unknown) => void;
}

/** A game with its players: it asks the computers for moves, and lets people act only in turn. */
export class Session {
  readonly game: Game;
  readonly #options: SessionOptions;
  #resigned: Colour | undefined;
  /** Aborts when the position changes, so that a late answer is dropped. */
  #turn = new AbortController();

  constructor(game: Game, options: SessionOptions = {}) {
    this.game = game;
    this.#options = options;
    const { status, reason } = options.result ?? {};
    if (reason === "resignation" && status && status !== "draw" && !game.ending) {
      this.#resigned = opponentOf(status);
    }
  }

  get resigned(): Colour | undefined {
    return this.#resigned;
  }

  /** The game's status, or the winner by resignation. */
  get status(): Status {
    return this.#resigned ? opponentOf(this.#resigned) : this.game.status;
  }

  /** Whether it is a computer's turn. */
  get thinking(): boolean {
    return this.status === "playing" && !this.#isPerson(this.game.toMove);
  }

  get hasPerson(): boolean {
    return this.#person() !== undefined;
  }

  get canUndo(): boolean {
    return (
      this.#resigned !== undefined ||
      (this.hasPerson && this.game.moves.length >= this.#stepsBack())
    );
  }

  /** The game so far, with any resignation as its result. */
  toRecord(): GameRecord {
    const record = this.game.toRecord();
    if (!this.#resigned) return record;
    return { ...record, result: { status: opponentOf(this.#resigned), reason: "resignation" } };
  }

  /** Lets the computers move whenever it is their turn. */
  start(): void {
    this.stop();
    if (this.thinking) this.#askComputer(this.#turn.signal).catch(this.#options.onError);
  }

  /** Drops whatever a computer is thinking about. */
  stop(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
  }

  /** A person's move. If every empty point is a foul, picking any of them passes instead. */
  play(point: Point): void {
    this.#checkPersonsTurn();
    const { game } = this;
    const stuck = game.foulAt(point) && !game.board.cells.some((_, other) => game.isLegal(other));
    game.play(stuck ? PASS : point);
    this.#changed();
  }

  /** An adviser's move for the person to move, or nothing if the game has moved on meanwhile. */
  async hint(adviser: AsyncPlayer): Promise<Move | undefined> {
    this.#checkPersonsTurn();
    return this.#ask(adviser, this.#turn.signal);
  }

  /** Takes back a resignation, or else a person's last move and any reply. Returns whether it did. */
  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.#resigned) this.#resigned = undefined;
    else for (let steps = this.#stepsBack(); steps > 0; steps--) this.game.undo();
    this.#changed();
    return true;
  }

  /** Plays on to a person's next turn what `undo` took back. Returns whether there was any. */
  redo(): boolean {
    if (this.#resigned || !this.game.redo()) return false;
    if (this.thinking) this.game.redo();
    this.#changed();
    return true;
  }

  /** The person to move gives up, or the one who waits for the computer. */
  resign(): void {
    this.#checkPlaying();
    this.#resigned = this.#person();
    if (!this.#resigned) throw new QueenstoneError("NOT_YOUR_TURN", "only a person can resign");
    this.#changed();
  }

  #changed(): void {
    this.start();
    this.#options.onChange?.();
  }

  async #askComputer(signal: AbortSignal): Promise<void> {
    // Listeners hear of the last move before a synchronous player starts on the next.
    await undefined;
    if (signal.aborted) return;
    const move = await this.#ask(this.#options.computers![this.game.toMove]!, signal);
    if (move === undefined || signal.aborted) return;
    this.game.play(move);
    this.#changed();
  }

  async #ask(player: AsyncPlayer, signal: AbortSignal): Promise<Move | undefined> {
    try {
      const move = await player.chooseMove(this.game, signal);
      return signal.aborted ? undefined : move;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** To a person's last turn. */
  #stepsBack(): number {
    return this.#isPerson(opponentOf(this.game.toMove)) ? 1 : 2;
  }

  #isPerson(colour: Colour): boolean {
    return !this.#options.computers?.[colour];
  }

  #person(): Colour | undefined {
    const { toMove } = this.game;
    return [toMove, opponentOf(toMove)].find((colour) => this.#isPerson(colour));
  }

  #checkPlaying(): void {
    if (this.status !== "playing") throw new QueenstoneError("GAME_OVER", "the game is over");
  }

  #checkPersonsTurn(): void {
    this.#checkPlaying();
    if (this.thinking) throw new QueenstoneError("NOT_YOUR_TURN", "it is the computer's turn");
  }
}
