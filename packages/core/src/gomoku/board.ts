import { QueenstoneError, quote } from "../error.js";

export const MIN_SIZE = 5;
export const MAX_SIZE = 22;

export type Colour = "black" | "white";

/** A point's index in reading order: `y * size + x`, with x and y from 0 at the top left. */
export type Point = number;

/** The values in `Board.cells`. */
export const CELL = { empty: 0, black: 1, white: 2 } as const;

const COLOUR_OF_CELL = [undefined, "black", "white"] as const;

export function opponentOf(colour: Colour): Colour {
  return colour === "black" ? "white" : "black";
}

export function checkColour(colour: Colour): void {
  if (colour !== "black" && colour !== "white") {
    throw new QueenstoneError("INVALID_OPTION", `a stone is black or white, not ${quote(colour)}`);
  }
}

export function checkBoardSize(size: number): void {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new QueenstoneError(
      Number.isInteger(size) && size > MAX_SIZE ? "SIZE_TOO_LARGE" : "INVALID_SIZE",
      `the board's size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not ${quote(size)}`,
    );
  }
}

/** Stones on a square grid. It knows no turns and no rules. */
export class Board {
  readonly size: number;
  /** One `CELL` value for each point, for loops that must be quick. Read it; do not write it. */
  readonly cells: Uint8Array;

  constructor(size: number) {
    checkBoardSize(size);
    this.size = size;
    this.cells = new Uint8Array(size * size);
  }

  /** On a board of even size, the lower right of the four central points. */
  get centre(): Point {
    return (this.size >> 1) * (this.size + 1);
  }

  get isEmpty(): boolean {
    return !this.cells.includes(CELL.black) && !this.cells.includes(CELL.white);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.size && y >= 0 && y < this.size;
  }

  point(x: number, y: number): Point {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !this.contains(x, y)) {
      throw this.#offBoard(`${quote(x)},${quote(y)}`);
    }
    return y * this.size + x;
  }

  coordinates(point: Point): { x: number; y: number } {
    this.#check(point);
    return { x: point % this.size, y: Math.floor(point / this.size) };
  }

  /** The colour of the stone on a point, if there is one. */
  at(point: Point): Colour | undefined {
    this.#check(point);
    return COLOUR_OF_CELL[this.cells[point]!];
  }

  place(point: Point, colour: Colour): void {
    checkColour(colour);
    if (this.at(point)) throw new QueenstoneError("POINT_OCCUPIED", `point ${point} is occupied`);
    this.cells[point] = CELL[colour];
  }

  remove(point: Point): void {
    this.#check(point);
    this.cells[point] = CELL.empty;
  }

  clone(): Board {
    const copy = new Board(this.size);
    copy.cells.set(this.cells);
    return copy;
  }

  #check(point: Point): void {
    if (!Number.isInteger(point) || point < 0 || point >= this.cells.length) {
      throw this.#offBoard(quote(point));
    }
  }

  #offBoard(point: string): QueenstoneError {
    const message = `point ${point} is not on the ${this.size}x${this.size} board`;
    return new QueenstoneError("INVALID_POINT", message);
  }
}
