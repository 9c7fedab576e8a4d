import { QueenstoneError } from "@queenstone/core";
import { formatMove, PASS, type Point, parsePoint } from "@queenstone/core/gomoku";
import { drawDiagram } from "../diagram.js";
import { asSentence, columnLabel, describeStatus, titled } from "../wording.js";
import { moveCursor, type Step } from "./cursor.js";
import { drawFrame, type Frame } from "./screen.js";
import { type Arrangement, Sitting } from "./sitting.js";
import { Terminal } from "./terminal.js";

const PACE_MS = 250;
const FLASH_MS = 300;
const LONGEST_ENTRY = 4;

const UP = { dx: 0, dy: -1 };
const LEFT = { dx: -1, dy: 0 };
const DOWN = { dx: 0, dy: 1 };
const RIGHT = { dx: 1, dy: 0 };
const STEPS: Readonly<Record<string, Step>> = {
  w: UP,
  a: LEFT,
  s: DOWN,
  d: RIGHT,
  up: UP,
  left: LEFT,
  down: DOWN,
  right: RIGHT,
};

/** The keys that people try first. They work unless the board has a column of that letter. */
const HABITS: Readonly<Record<string, string>> = { u: "z", r: "!", q: "escape" };

export function playFullScreen(arrangement: Arrangement): Promise<void> {
  return new Promise((resolve, reject) => new FullScreen(arrangement, resolve, reject));
}

/** Turns keys and clicks into moves, and keeps the screen up to date. */
class FullScreen {
  readonly #sitting: Sitting;
  readonly #terminal: Terminal;
  readonly #done: () => void;
  readonly #fail: (error: unknown) => void;
  readonly #flashing = setInterval(() => this.#flash(), FLASH_MS);
  #frame: Frame | undefined;
  #cursor: Point;
  /** The point being typed. A letter of WASD moves the cursor, and is a column if a digit follows. */
  #typed = "";
  #typedPoint: Point | undefined;
  #notice: string | undefined;
  #hint: Point | undefined;
  #dialog: "help" | "resign" | undefined;
  #lineLit = false;
  #ended = false;

  constructor(arrangement: Arrangement, done: () => void, fail: (error: unknown) => void) {
    this.#done = done;
    this.#fail = (error) => {
      this.#close();
      fail(error);
    };
    this.#sitting = new Sitting(arrangement, {
      paceMs: PACE_MS,
      onChange: () => this.#changed(),
      onError: this.#fail,
    });
    this.#cursor = this.#sitting.session.game.board.centre;
    this.#terminal = new Terminal({
      onKey: (key) => this.#attempt(() => this.#onKey(key)),
      onClick: (column, row) => this.#attempt(() => this.#onClick(column, row)),
      onRedraw: () => this.#draw(),
      onEnd: (status) => this.#quit(status),
    });
    this.#draw();
  }

  #onKey(pressed: string): void {
    const { session } = this.#sitting;
    const dialog = this.#dialog;
    const typed = this.#typed;
    this.#dialog = this.#notice = this.#typedPoint = undefined;
    this.#typed = "";
    if (dialog === "resign" && pressed === "y") session.resign();
    if (dialog || (!this.#frame?.showsBoard && pressed !== "escape")) return;

    const over = session.status !== "playing";
    const key = this.#isColumn(pressed) && !over ? pressed : (HABITS[pressed] ?? pressed);
    if (key === "z") this.#notice = session.undo() ? undefined : "There is nothing to undo.";
    else if (key === "x") this.#notice = session.redo() ? undefined : "There is nothing to redo.";
    else if (key === "?") this.#dialog = "help";
    else if (key === "escape" && !isEntry(typed)) this.#quit(0);
    else if (over && key === "n") this.#quit(0);
    else if (over && key === "y") this.#again();
    else if (!over) this.#onPlayingKey(key, typed);
  }

  #onPlayingKey(key: string, typed: string): void {
    const { session, hasPerson } = this.#sitting;
    const { board, size } = session.game;
    const step = STEPS[key];
    if (step) this.#cursor = moveCursor(board, this.#cursor, step);

    // Even a mistyped point counts as typed, or the Enter after it would play at the cursor.
    if (/^[a-z]$/.test(key)) this.#typed = key;
    else if (/^\d$/.test(key)) this.#type((typed + key).slice(0, LONGEST_ENTRY));
    else if (key === "backspace") this.#type(typed.slice(0, -1));
    else if (key === "tab") void this.#attempt(() => this.#advise());
    else if (key === "!" && hasPerson) this.#dialog = "resign";
    else if (key === "return" || key === " ") {
      if (isEntry(typed)) this.#cursor = parsePoint(typed, size);
      session.play(this.#cursor);
    }
  }

  #onClick(column: number, row: number): void {
    const { session } = this.#sitting;
    const point = this.#frame?.pointAt(column, row);
    const dialog = this.#dialog;
    this.#dialog = this.#notice = this.#typedPoint = undefined;
    if (dialog || point === undefined || session.status !== "playing") return;
    this.#typed = "";
    this.#cursor = point;
    if (!session.game.board.at(point)) session.play(point);
  }

  /** A typed point shows as the cursor, which only moves there for good on Enter. */
  #type(typed: string): void {
    this.#typed = typed;
    if (typed.length > 1) this.#typedPoint = parsePoint(typed, this.#sitting.session.game.size);
  }

  #isColumn(key: string): boolean {
    const { size } = this.#sitting.session.game;
    return /^[a-z]$/.test(key) && key <= columnLabel(size - 1, size);
  }

  async #advise(): Promise<void> {
    const move = await this.#sitting.hint();
    if (move === undefined || move === PASS) return;
    this.#cursor = this.#hint = move;
    this.#notice = `Hint: ${formatMove(move, this.#sitting.session.game.size)}. Enter plays it.`;
  }

  /** Shows a refusal as a notice. Anything else is a fault, and ends the game. */
  async #attempt(action: () => void | Promise<void>): Promise<void> {
    try {
      const pending = action();
      if (pending) await pending;
    } catch (error) {
      if (!(error instanceof QueenstoneError)) return this.#fail(error);
      this.#notice = asSentence(error.message);
    }
    this.#draw();
  }

  #again(): void {
    this.#sitting.again();
    this.#cursor = this.#sitting.session.game.board.centre;
  }

  #changed(): void {
    this.#hint = this.#notice = undefined;
    // A question about resigning must not take the Y that was meant for another game.
    if (this.#sitting.session.status !== "playing" && this.#dialog === "resign")
      this.#dialog = undefined;
    this.#draw();
  }

  #flash(): void {
    if (this.#sitting.session.game.line.length === 0) return;
    this.#lineLit = !this.#lineLit;
    this.#draw();
  }

  #prompt(): string {
    const { session } = this.#sitting;
    const mover = titled(session.game.toMove);
    if (session.status !== "playing")
      return `${describeStatus(session.game, session.resigned)} Play again? (Y/N)`;
    if (this.#dialog === "resign") return "Resign? (Y/N)";
    if (session.thinking) return `${mover} is thinking…`;
    return `${mover} to move${isEntry(this.#typed) ? `: ${this.#typed}_` : "."}`;
  }

  #draw(): void {
    const { session, seats, file, hasPerson } = this.#sitting;
    const scene = {
      session,
      seats,
      cursor:
        session.status === "playing" && hasPerson ? (this.#typedPoint ?? this.#cursor) : undefined,
      hint: this.#hint,
      lineLit: this.#lineLit,
      prompt: this.#prompt(),
      notices: [file.fault, this.#notice].filter((text) => text !== undefined),
      help: this.#dialog === "help",
    };
    const { columns, rows } = this.#terminal.size;
    this.#frame = drawFrame(scene, columns, rows, !process.env.NO_COLOR);
    this.#terminal.paint(this.#frame.lines);
  }

  /** Leaves the last position on the ordinary screen. */
  #quit(status: number): void {
    if (this.#ended) return;
    this.#close();
    const { session, file } = this.#sitting;
    const lines = [
      drawDiagram(session.game),
      describeStatus(session.game, session.resigned),
      file.summary,
    ];
    if (!session.game.board.isEmpty) process.stdout.write(`${lines.filter(Boolean).join("\n")}\n`);
    process.exitCode = status;
    this.#done();
  }

  #close(): void {
    this.#ended = true;
    clearInterval(this.#flashing);
    this.#sitting.session.stop();
    this.#terminal.close();
  }
}

/** Whether a point is being typed. A lone letter of WASD has only moved the cursor. */
function isEntry(typed: string): boolean {
  return typed !== "" && !STEPS[typed];
}
