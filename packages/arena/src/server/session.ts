// What an engine knows between commands, and the steps from which commands.ts builds them.

import { MAX_SIZE, OpeningPhase, type Point, type Rule } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { FIELD, formatPoint, parseNumbers } from "../protocol.js";
import type { Backend, Choice, MoveTurn, Turn } from "./backends.js";
import type { BalanceGoal } from "./balance.js";
import { ProtocolBoard, type Sides } from "./board.js";
import { type Info, parseInfo, ruleOf, timeLeft } from "./info.js";

interface SessionOptions {
  readonly backend: Backend;
  /** The answer to ABOUT. */
  readonly about: string;
  /** Sends a line to the manager. */
  readonly send: (line: string) => void;
  /** A manager may hold a program back until its first move, and charge its start-up to that. */
  readonly startUpMs: number;
}

/** In Swap2, a player chooses its colour after so many stones. */
const SWAP2_CHOICES = [3, 5];

/** One conversation with a manager. The methods that return a string return the answer. */
export class ProtocolSession {
  readonly about: string;
  readonly send: (line: string) => void;
  /** Whether the manager has shown itself to be Yixin-Board, which numbers the rules differently. */
  yixin = false;
  /** INFO gets no answer, so its error waits for the next command that does. */
  deferredError: Error | undefined;
  readonly #backend: Backend;
  readonly #info: Info = {};
  /** The `x,y` of each point that YXBLOCK has banned. Yixin-Board sends START before most moves, so they outlast it. */
  readonly #banned = new Set<string>();
  #board: ProtocolBoard | undefined;
  /** Whether points are `row,column` even after a START with one number. */
  #rowFirst = false;
  #startUpMs: number;
  /** Whether a move has used `time_left` since the manager sent it. START keeps only an unused one. */
  #timeLeftUsed = false;

  constructor({ backend, about, send, startUpMs }: SessionOptions) {
    this.#backend = backend;
    this.about = about;
    this.send = send;
    this.#startUpMs = startUpMs;
  }

  get hasBoard(): boolean {
    return this.#board !== undefined;
  }

  get board(): ProtocolBoard {
    if (!this.#board) throw new Error("there is no board; send START first");
    return this.#board;
  }

  get rule(): Rule {
    return ruleOf(this.#info.rule ?? 0, this.yixin);
  }

  setInfo(text: string): void {
    const info = parseInfo(text);
    Object.assign(this.#info, info);
    if ("time_left" in info) this.#timeLeftUsed = false;
  }

  /** Yixin-Board asks this first. It hides its setting for threads unless it is told of several. */
  showInfo(): void {
    this.#rowFirst = true;
    const { capacity } = this.#backend;
    if (!capacity) return;
    this.send(`MESSAGE INFO MAX_THREAD_NUM ${capacity.threads}`);
    this.send(`MESSAGE INFO MAX_HASH_SIZE ${Math.floor(Math.log2(capacity.hashMb * 1024))}`);
  }

  start(sides: Sides): string {
    if (this.#timeLeftUsed) this.#info.time_left = undefined;
    if (sides.width !== sides.height && !this.#backend.supportsWalls) {
      throw new Error("this engine needs a square board");
    }
    const { width, height, rowFirst } = sides;
    this.#board = new ProtocolBoard({ width, height, rowFirst: rowFirst || this.#rowFirst });
    this.forget();
    return "OK";
  }

  /** Drops what the backend remembers of the game so far. */
  forget(): void {
    this.#backend.newGame();
  }

  /** Replaces the stones with those in the lines of a BOARD, unless one of the lines is refused. */
  setBoard(lines: readonly string[]): void {
    const board = new ProtocolBoard(this.board);
    for (const line of lines) board.addLine(line);
    if (board.hasWalls && !this.#backend.supportsWalls) {
      throw new Error("this engine cannot play with blocked points");
    }
    this.#replaceBoard(board);
  }

  /** Puts a stone on the board, and returns its `x,y`. */
  place(point: Point, field: number): string {
    const text = formatPoint(point, this.board.size);
    this.board.add(text, field);
    return text;
  }

  /** Chooses a move and plays it. */
  async move(turn: Turn): Promise<string> {
    return this.place((await this.#choose(turn)).point, FIELD.own);
  }

  /** Plays the opponent's move `x,y`, and then its own. */
  reply(text: string, turn: Turn): Promise<string> {
    this.board.add(text, FIELD.opponent);
    return this.move(turn);
  }

  /** Bans or frees the points in these lines as its own moves. It returns whether the backend can obey. */
  setBanned(lines: readonly string[], banned: boolean): boolean {
    if (!this.#backend.supportsExclusion) return false;
    for (const point of lines.map(checkPoint)) {
      if (banned) this.#banned.add(point);
      else this.#banned.delete(point);
    }
    return true;
  }

  freeAll(): void {
    this.#banned.clear();
  }

  /** Plays the moves that bring the score nearest to the goal's. It returns nothing if the backend cannot. */
  async balance(goal: BalanceGoal, asked: Turn): Promise<string | undefined> {
    if (!this.#backend.balance) return undefined;
    const turn = this.#moveTurn(asked);
    const moves = await this.#backend.balance(this.board, this.rule, this.#info, turn, goal);
    this.#spend(turn);
    return moves
      .map((point, index) => this.place(point, index === 0 ? FIELD.own : FIELD.opponent))
      .join(" ");
  }

  /** Takes one action in one of so many `shares` of the time left, and returns whether it had one. */
  act(opening: OpeningPhase, turn: Turn, shares = 1): Promise<boolean> {
    return this.#backend.act(opening, this.#info, turn, shares);
  }

  /** Makes Swap2's opening, or chooses a colour. It returns nothing if the backend can do neither. */
  async swap2(stones: readonly string[], turn: Turn): Promise<string | undefined> {
    if (stones.length > 0 && !SWAP2_CHOICES.includes(stones.length)) {
      throw new Error(`SWAP2BOARD takes 0, 3 or 5 stones, not ${stones.length}`);
    }
    if (!this.#backend.swap2Opening) return this.#actInSwap2(stones, turn);
    return stones.length === 0 ? this.#openSwap2(turn) : this.#chooseColour(stones, turn);
  }

  /** Lets a player act under the rule, and puts what it did in the protocol's words. */
  async #actInSwap2(stones: readonly string[], turn: Turn): Promise<string | undefined> {
    const { size } = this.board;
    const opening = new OpeningPhase("swap2", { size, rule: this.rule });
    for (const text of stones) {
      if (opening.turn?.type === "swap") opening.act({ type: "defer" });
      opening.play(this.board.parsePoint(text));
    }
    const { seat } = opening.turn!;
    while (opening.turn?.seat === seat) if (!(await this.act(opening, turn))) return undefined;

    const isBlack = opening.seatOf("black") === seat;
    this.#replaceBoard(new ProtocolBoard(this.board));
    const placed = opening.game.moves.map((point, index) =>
      this.place(point, (index % 2 === 0) === isBlack ? FIELD.own : FIELD.opponent),
    );
    if (opening.turn) return placed.slice(stones.length).join(" ");
    return isBlack ? "SWAP" : this.move(turn);
  }

  /** Places the first three stones. A TURN may follow, if the opponent stays white. */
  #openSwap2(turn: Turn): string {
    const { width, height } = this.board;
    if (width !== height) throw new Error("Swap2 needs a square board");
    const points = this.#backend.swap2Opening!(width, this.rule, this.#info, this.#charged(turn));
    this.#replaceBoard(new ProtocolBoard(this.board));
    return points
      .map((point, index) => this.place(point, index % 2 === 0 ? FIELD.own : FIELD.opponent))
      .join(" ");
  }

  /** Takes the better side: white by making its move, or black by SWAP. */
  async #chooseColour(stones: readonly string[], turn: Turn): Promise<string> {
    const boardWith = (black: number, white: number): ProtocolBoard => {
      const board = new ProtocolBoard(this.board);
      for (const [index, text] of stones.entries())
        board.add(text, index % 2 === 0 ? black : white);
      return board;
    };
    this.#replaceBoard(boardWith(FIELD.opponent, FIELD.own));
    const { point, score = 0 } = await this.#choose(turn);
    if (score >= 0) return this.place(point, FIELD.own);
    this.#replaceBoard(boardWith(FIELD.own, FIELD.opponent));
    return "SWAP";
  }

  /** A board with walls starts a new stage of a continuous game, to which earlier searches do not apply. */
  #replaceBoard(board: ProtocolBoard): void {
    if (board.hasWalls || this.board.hasWalls) this.forget();
    this.#board = board;
  }

  async #choose(asked: Turn): Promise<Choice> {
    const turn = this.#moveTurn(asked);
    const choice = await this.#backend.chooseMove(this.board, this.rule, this.#info, turn);
    this.#spend(turn);
    return choice;
  }

  #moveTurn(asked: Turn): MoveTurn {
    const { emptyPoints, size } = this.board;
    if (emptyPoints.length === 0) throw new Error("the board is full");
    const exclude = emptyPoints.filter((point) => this.#banned.has(formatPoint(point, size)));
    if (exclude.length === emptyPoints.length)
      throw new Error("YXBLOCK has banned every empty point");
    return { ...this.#charged(asked), exclude };
  }

  /** A manager need not say before every move how much time is left. */
  #spend({ since }: Turn): void {
    const left = timeLeft(this.#info);
    if (left < Infinity) this.#info.time_left = left - (performance.now() - since);
    this.#timeLeftUsed = true;
  }

  /** Adds the start-up time to the first turn. */
  #charged(turn: Turn): Turn {
    const since = turn.since - this.#startUpMs;
    this.#startUpMs = 0;
    return { ...turn, since };
  }
}

/** A ban may come before START, so any point of the largest board will do. */
function checkPoint(text: string): string {
  const numbers = parseNumbers(text) ?? [];
  if (numbers.length === 2 && numbers.every((each) => each >= 0 && each < MAX_SIZE))
    return numbers.join();
  throw new Error(`${quote(text)} is not a point`);
}
