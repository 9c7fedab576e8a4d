// The session in which computer players play against people or each other.

import { checkCallback, checkOptions, checkSignal } from "../arguments.js";
import { QueenstoneError, quote } from "../error.js";
import { type Colour, opponentOf, type Point } from "./board.js";
import { Game, type Status } from "./game.js";
import { type Move, PASS, toMoveNumber } from "./notation.js";
import { addsStone, OpeningPhase } from "./opening-rules/phase.js";
import { invalidAction, type OpeningAction, type Seat } from "./opening-rules/turn.js";
import { type AsyncPlayer, actionOf, checkPlayer } from "./player.js";
import { colourOfMove, type GameRecord, isResult, type RecordedResult } from "./record.js";

/** The options of `new Session`. */
export interface SessionOptions {
  /**
   * A colour without a computer player is played by a person. Under an opening rule, these are the
   * colours that the players start with, before any swap.
   */
  readonly computers?: Readonly<Partial<Record<Colour, AsyncPlayer>>>;
  /** The recorded result of a game that is taken up again. A resignation in it still stands. */
  readonly result?: RecordedResult;
  /** Called after every move, opening action, undo, redo and resignation. */
  readonly onChange?: () => void;
  /**
   * Called if a computer player throws or gives an illegal move. The session then waits for
   * `start`. If there is no `onError` and nobody awaits the session, the error is an unhandled
   * rejection.
   */
  readonly onError?: (error: unknown) => void;
}

/** The options of `Session.nextMove` and `Session.finished`. */
export interface WaitOptions {
  /** Ends the wait, which then rejects with the signal's reason. The game goes on. */
  readonly signal?: AbortSignal;
}

/** A pending call of `nextMove` or `finished`. */
interface Waiter {
  readonly untilEnd: boolean;
  resolve(move: Move | undefined): void;
  reject(error: unknown): void;
}

/** A game with its players: it asks the computers for moves, and lets people act only in turn. */
export class Session {
  /** The game. Change it only through the session, which does not notice other changes. */
  readonly game: Game;
  /** The game's opening, if the session was given one. Change it only through the session too. */
  readonly opening: OpeningPhase | undefined;
  readonly #options: SessionOptions;
  #resigned: Colour | undefined;
  /** Aborts when the position changes, so that a late answer is dropped. */
  #turn = new AbortController();
  /** Whether a computer has been asked for this turn's move. */
  #asked = false;
  /** Why no move will come until the next start: a call of `stop`, or a computer's failure. */
  #halt: { readonly error: unknown } | undefined;
  readonly #waiters = new Set<Waiter>();

  /** No computer moves before `start`, a wait, or an action of a person. */
  constructor(start: Game | OpeningPhase, options: SessionOptions = {}) {
    this.opening = start instanceof OpeningPhase ? start : undefined;
    const game = this.opening?.game ?? start;
    if (!(game instanceof Game)) {
      const message = `a session needs a game, as in new Session(new Game()), not ${quote(game)}`;
      throw new QueenstoneError("INVALID_OPTION", message);
    }
    checkSessionOptions(options);
    this.game = game;
    this.#options = options;
    const { status, reason } = options.result ?? {};
    if (reason === "resignation" && status && status !== "draw" && !game.ending) {
      this.#resigned = opponentOf(status);
    }
  }

  /** The colour that has resigned, if any. */
  get resigned(): Colour | undefined {
    return this.#resigned;
  }

  /** The game's status, or the winner by resignation. */
  get status(): Status {
    return this.#resigned ? opponentOf(this.#resigned) : this.game.status;
  }

  /** Whether it is a computer's turn. */
  get thinking(): boolean {
    return this.status === "playing" && !this.#isPerson(this.#seatToAct());
  }

  /** Whether a person plays at least one colour. */
  get hasPerson(): boolean {
    return this.#person() !== undefined;
  }

  /** Whether `undo` would do anything. */
  get canUndo(): boolean {
    return this.#resigned !== undefined || this.#stepsBack() > 0;
  }

  /** Whether `redo` would do anything. */
  get canRedo(): boolean {
    const undone = this.opening?.turn ? this.opening.redoActions : this.game.redoMoves;
    return !this.#resigned && undone.length > 0;
  }

  /** The game so far, with any resignation as its result. */
  toRecord(): GameRecord {
    const record = this.game.toRecord();
    if (!this.#resigned) return record;
    return { ...record, result: { status: opponentOf(this.#resigned), reason: "resignation" } };
  }

  /** Lets the computers move whenever it is their turn, also after `stop` or a failure. */
  start(): void {
    this.#cancelTurn();
    this.#halt = undefined;
    if (!this.thinking) return;
    const { signal } = this.#turn;
    this.#asked = true;
    this.#playComputer(signal).catch((error) => this.#fail(error, signal));
  }

  /**
   * Drops whatever a computer is thinking about, and rejects all waits with `SESSION_STOPPED`. The
   * session goes on with `start`, or with a person's move, undo or redo.
   */
  stop(): void {
    this.#cancelTurn();
    const message = "the session is stopped; call start() to go on";
    this.#haltWith(new QueenstoneError("SESSION_STOPPED", message));
  }

  /**
   * Waits for the next move, by a computer or a person, and starts the session if need be. It gives
   * `undefined` if the game is over, or if an undo, a resignation or an opening action without a
   * stone comes first. It rejects if a computer fails or the session is stopped.
   */
  nextMove(options: WaitOptions = {}): Promise<Move | undefined> {
    return this.#wait(false, options);
  }

  /**
   * Waits for the end of the game, and starts the session if need be. It gives the winner, also by
   * resignation, or `draw`. It rejects if a computer fails or the session is stopped.
   */
  async finished(options: WaitOptions = {}): Promise<Colour | "draw"> {
    // A listener may undo the last move before this function resumes.
    do await this.#wait(true, options);
    while (this.status === "playing");
    return this.status;
  }

  /**
   * Plays a person's move: a point, or a name such as `"h8"` or `"pass"`. If every empty point is
   * a foul, picking any of them passes instead. In an opening, it places, offers or chooses the point.
   */
  play(point: Point | string): void {
    this.#checkPersonsTurn();
    const { game } = this;
    const picked = toMoveNumber(point, game.size);
    const mustPass = picked !== PASS && game.foulAt(picked) && game.legalMoves()[0] === PASS;
    const move = mustPass ? PASS : picked;
    this.#advance(() => (this.opening ?? game).play(move));
  }

  /** Takes a person's action under an opening rule. Without one, or after it, only `place` is left. */
  act(action: OpeningAction<Point | string>): void {
    this.#checkPersonsTurn();
    this.#advance(() => this.#apply(action));
  }

  /** An adviser's move for the person to move, or nothing if the game has moved on meanwhile. */
  async hint(adviser: AsyncPlayer): Promise<Move | undefined> {
    const action = await this.hintAction(adviser);
    return action && "point" in action ? action.point : undefined;
  }

  /** The same as an action for `act`, so that it can also advise a swap or a number of offers. */
  async hintAction(adviser: AsyncPlayer): Promise<OpeningAction | undefined> {
    checkPlayer("the adviser", adviser);
    this.#checkPersonsTurn();
    return this.#ask(adviser, this.#turn.signal);
  }

  /** Takes back a resignation, or else a person's last action and any reply. Returns whether it did. */
  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.#resigned) this.#resigned = undefined;
    else for (let steps = this.#stepsBack(); steps > 0; steps--) (this.opening ?? this.game).undo();
    this.#changed();
    return true;
  }

  /**
   * Plays what `undo` took back, up to a person's next turn. Returns whether there was anything.
   */
  redo(): boolean {
    if (!this.canRedo) return false;
    const history = this.opening ?? this.game;
    this.#advance(() => {
      history.redo();
      const seat = this.#seatToAct();
      while (this.thinking && this.#seatToAct() === seat && history.redo());
    });
    return true;
  }

  /** Resigns for the person to move, or in a computer's turn for the person who is waiting. */
  resign(): void {
    this.#checkPlaying();
    this.#resigned = this.#person();
    if (!this.#resigned) throw new QueenstoneError("NOT_YOUR_TURN", "only a person can resign");
    this.#changed();
  }

  /** Makes a change, and tells of the first move that it added. */
  #advance(change: () => void): void {
    const { moveCount } = this.game;
    change();
    this.#changed(this.game.moves[moveCount]);
  }

  /** The game refuses whatever is no legal move, `undefined` included. */
  #apply(action: OpeningAction<Point | string>): void {
    if (this.opening) this.opening.act(action);
    else if (action?.type === "place") this.game.play(action.point);
    else throw invalidAction("the game has no opening rule, so there are only moves to play");
  }

  #changed(move?: Move): void {
    // Waiters are woken first, so that they can wait again before a quick computer has moved.
    const over = this.status !== "playing";
    for (const waiter of this.#waiters) if (over || !waiter.untilEnd) waiter.resolve(move);
    this.start();
    this.#options.onChange?.();
  }

  #wait(untilEnd: boolean, options: WaitOptions): Promise<Move | undefined> {
    // Whatever is thrown in here rejects the promise.
    return new Promise((resolve, reject) => {
      checkOptions(options);
      const { signal } = options;
      checkSignal(signal);
      if (signal?.aborted) throw signal.reason;
      if (this.status !== "playing") return resolve(undefined);
      if (this.#halt) throw this.#halt.error;

      const abort = (): void => waiter.reject(signal!.reason);
      const settling =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          this.#waiters.delete(waiter);
          signal?.removeEventListener("abort", abort);
          settle(value);
        };
      const waiter: Waiter = { untilEnd, resolve: settling(resolve), reject: settling(reject) };
      this.#waiters.add(waiter);
      signal?.addEventListener("abort", abort);
      if (this.thinking && !this.#asked) this.start();
    });
  }

  #cancelTurn(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#asked = false;
  }

  #haltWith(error: unknown): void {
    this.#halt = { error };
    for (const waiter of this.#waiters) waiter.reject(error);
  }

  /** If the turn is already over, the error came from `onChange`, and the game goes on. */
  #fail(error: unknown, turn: AbortSignal): void {
    const awaited = !turn.aborted && this.#waiters.size > 0;
    if (!turn.aborted) this.#haltWith(error);
    if (this.#options.onError) this.#options.onError(error);
    else if (!awaited) throw error;
  }

  async #playComputer(signal: AbortSignal): Promise<void> {
    // Listeners hear of the last move before a synchronous player starts on the next.
    await undefined;
    if (signal.aborted) return;
    const action = await this.#ask(this.#computerIn(this.#seatToAct())!, signal);
    if (!signal.aborted) this.#advance(() => this.#apply(action!));
  }

  async #ask(player: AsyncPlayer, signal: AbortSignal): Promise<OpeningAction | undefined> {
    const { opening, game } = this;
    try {
      const action: OpeningAction = opening?.turn
        ? await actionOf(player, opening, signal)
        : { type: "place", point: await player.chooseMove(game, signal) };
      return signal.aborted ? undefined : action;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** How many moves and actions lead back to a person's last turn, or 0 if there was none. */
  #stepsBack(): number {
    const { first, moveCount } = this.game;
    const history = this.opening?.history ?? [];
    const seats = history.map(({ seat }) => seat);
    const stones = history.filter(({ action }) => addsStone(action)).length;
    for (let i = stones; i < moveCount; i++) seats.push(this.#seatOf(colourOfMove(first, i)));
    return seats.reverse().findIndex((seat) => this.#isPerson(seat)) + 1;
  }

  #colourToAct(): Colour {
    return this.opening?.turn?.colour ?? this.game.toMove;
  }

  #seatToAct(): Seat {
    return this.#seatOf(this.#colourToAct());
  }

  #seatOf(colour: Colour): Seat {
    return this.opening?.seatOf(colour) ?? (colour === "black" ? "first" : "second");
  }

  #computerIn(seat: Seat): AsyncPlayer | undefined {
    return this.#options.computers?.[seat === "first" ? "black" : "white"];
  }

  #isPerson(seat: Seat): boolean {
    return !this.#computerIn(seat);
  }

  #person(): Colour | undefined {
    const colour = this.#colourToAct();
    return [colour, opponentOf(colour)].find((each) => this.#isPerson(this.#seatOf(each)));
  }

  #checkPlaying(): void {
    if (this.status !== "playing") throw new QueenstoneError("GAME_OVER", "the game is over");
  }

  #checkPersonsTurn(): void {
    this.#checkPlaying();
    if (this.thinking) throw new QueenstoneError("NOT_YOUR_TURN", "it is the computer's turn");
  }
}

function checkSessionOptions(options: SessionOptions): void {
  checkOptions(options);
  const { computers, result, onChange, onError } = options;
  if (computers && (typeof computers !== "object" || "chooseMove" in computers)) {
    const message = "computers must give a player for each colour, as in { white: player }";
    throw new QueenstoneError("INVALID_OPTION", message);
  }
  if (computers?.black) checkPlayer("computers.black", computers.black);
  if (computers?.white) checkPlayer("computers.white", computers.white);
  if (result && !isResult(result)) {
    const message = 'result must look like { status: "black", reason: "resignation" }';
    throw new QueenstoneError("INVALID_OPTION", message);
  }
  checkCallback("onChange", onChange ?? undefined);
  checkCallback("onError", onError ?? undefined);
}
