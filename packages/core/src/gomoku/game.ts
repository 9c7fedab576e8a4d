import { QueenstoneError } from "../error.js";
import { Board, CELL, type Colour, checkColour, opponentOf, type Point } from "./board.js";
import { formatMove, type Move, PASS } from "./notation.js";
import type { GameRecord } from "./records/record.js";
import { type Foul, foulAt } from "./renju.js";
import { checkRule, type Rule, winningLine } from "./rules.js";
import { hasLiveWindow } from "./windows.js";

export const DEFAULT_SIZE = 15;
export const DEFAULT_RULE: Rule = "freestyle";

/** Stones that stand on the board before the first move. */
export type Setup = Readonly<Record<Colour, readonly Point[]>>;

export const NO_SETUP: Setup = { black: [], white: [] };

export interface GameOptions {
  readonly size?: number;
  readonly rule?: Rule;
  readonly setup?: Setup;
  /** Who makes the first move. Black by default. */
  readonly first?: Colour;
}

export type Status = "playing" | Colour | "draw";

/** How a game ended. `dead-board` is the early draw: no window is live for either side. */
export type Ending =
  | { readonly status: Colour; readonly reason: "five"; readonly line: readonly Point[] }
  | { readonly status: "white"; readonly reason: Foul }
  | { readonly status: "draw"; readonly reason: "full-board" | "dead-board" };

/** A game under one rule: whose turn it is, what is legal, who has won, and the way back. */
export class Game {
  readonly size: number;
  readonly rule: Rule;
  readonly setup: Setup;
  readonly first: Colour;
  /** Read it; change it only through the game. */
  readonly board: Board;
  readonly #moves: Move[] = [];
  /** The moves taken back, the next to redo last. */
  readonly #undone: Move[] = [];
  #ending: Ending | undefined;

  constructor({
    size = DEFAULT_SIZE,
    rule = DEFAULT_RULE,
    setup = NO_SETUP,
    first = "black",
  }: GameOptions = {}) {
    checkRule(rule);
    checkColour(first);
    this.board = new Board(size);
    this.size = size;
    this.rule = rule;
    this.first = first;
    this.setup = { black: [...(setup.black ?? [])], white: [...(setup.white ?? [])] };
    this.#setUp();
  }

  /**
   * Plays recorded moves as a referee reads them: a foul is not refused but loses, and whatever
   * follows the end is left unplayed. Takes a `GameRecord`, or another game to copy.
   */
  static replay(record: GameOptions & { readonly moves: readonly Move[] }): Game {
    const game = new Game(record);
    for (const move of record.moves) {
      if (game.#ending && game.#ending.reason !== "dead-board") break;
      game.#advance(move);
    }
    return game;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  get toMove(): Colour {
    return this.#moves.length % 2 === 0 ? this.first : opponentOf(this.first);
  }

  get ending(): Ending | undefined {
    return this.#ending;
  }

  get status(): Status {
    return this.#ending?.status ?? "playing";
  }

  /** The winning row, or no points. */
  get line(): readonly Point[] {
    return this.#ending?.reason === "five" ? this.#ending.line : [];
  }

  /** The game so far, ready for `writeRecord`. */
  toRecord(): GameRecord {
    const { size, rule, setup, first } = this;
    const result = this.#ending && { status: this.#ending.status };
    return { size, rule, setup, first, moves: [...this.#moves], result };
  }

  /** The foul that the side to move would commit on this point, if any. */
  foulAt(point: Point): Foul | undefined {
    if (this.rule !== "renju" || this.toMove !== "black" || this.board.at(point)) return undefined;
    return foulAt(this.board, point);
  }

  isLegal(point: Point): boolean {
    return !this.#ending && this.board.cells[point] === CELL.empty && !this.foulAt(point);
  }

  /** The empty points that the side to move may not take, in reading order. */
  forbidden(): Point[] {
    return this.#ending ? [] : [...this.board.cells.keys()].filter((point) => this.foulAt(point));
  }

  /** Whether a stone of this colour on this empty point would win. */
  wouldWin(point: Point, colour: Colour): boolean {
    return !this.board.at(point) && winningLine(this.board, point, colour, this.rule) !== undefined;
  }

  play(move: Move): void {
    if (this.#ending) throw new QueenstoneError("GAME_OVER", "the game is over");
    const foul = move === PASS ? undefined : this.foulAt(move);
    if (foul) {
      const message = `${formatMove(move, this.size)} is forbidden for black: ${foul.replace("-", " ")}`;
      throw new QueenstoneError("FORBIDDEN_MOVE", message);
    }
    this.#advance(move);
    this.#undone.length = 0;
  }

  /** Takes the last move back, also after the end. Returns whether there was one. */
  undo(): boolean {
    const move = this.#moves.pop();
    if (move === undefined) return false;
    if (move !== PASS) this.board.remove(move);
    this.#undone.push(move);
    this.#ending = this.#draw();
    return true;
  }

  /** Plays the last move that was taken back. Returns whether there was one. */
  redo(): boolean {
    const move = this.#undone.pop();
    if (move !== undefined) this.#advance(move);
    return move !== undefined;
  }

  #advance(move: Move): void {
    if (move !== PASS) {
      const foul = this.foulAt(move);
      this.#place(move, this.toMove);
      this.#ending = foul
        ? { status: "white", reason: foul }
        : (this.#five(move, this.toMove) ?? this.#draw());
    }
    this.#moves.push(move);
  }

  #place(point: Point, colour: Colour): void {
    const owner = this.board.at(point);
    if (owner) {
      const message = `${formatMove(point, this.size)} already holds a ${owner} stone`;
      throw new QueenstoneError("POINT_OCCUPIED", message);
    }
    this.board.place(point, colour);
  }

  #setUp(): void {
    const colours = ["black", "white"] as const;
    for (const colour of colours)
      for (const point of this.setup[colour]) this.#place(point, colour);
    const [black, white] = colours.map((colour) =>
      this.setup[colour].map((point) => this.#five(point, colour)).find(Boolean),
    );
    if (black && white) {
      throw new QueenstoneError("INVALID_BOARD", "the set-up stones give both sides a five");
    }
    this.#ending = black ?? white ?? this.#draw();
  }

  #five(point: Point, colour: Colour): Ending | undefined {
    const line = winningLine(this.board, point, colour, this.rule);
    return line && { status: colour, reason: "five", line };
  }

  #draw(): Ending | undefined {
    if (!this.board.cells.includes(CELL.empty)) return { status: "draw", reason: "full-board" };
    return hasLiveWindow(this.board) ? undefined : { status: "draw", reason: "dead-board" };
  }
}
