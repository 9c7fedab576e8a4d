import { QueenstoneError } from "../../error.js";
import { Board, type Colour, checkColour, opponentOf, type Point } from "../board.js";
import type { Setup } from "../game.js";
import { formatMove, type Move, PASS } from "../notation.js";
import { checkRule, type Rule } from "../rules.js";

/** A result as a file states it, which the board need not show. */
export interface RecordedResult {
  readonly status: Colour | "draw";
  readonly reason?: "resignation" | "time" | "forfeit";
}

/** A game as a file holds it. Its points are on the board and distinct; no rule has judged it. */
export interface GameRecord {
  readonly size: number;
  /** Absent if neither the file nor its reader named one. */
  readonly rule?: Rule;
  readonly setup: Setup;
  readonly first: Colour;
  /** Colours alternate, starting with `first`. */
  readonly moves: readonly Move[];
  readonly names?: Readonly<Partial<Record<Colour, string>>>;
  readonly result?: RecordedResult;
  /** Milliseconds for each move. Only psq has them. */
  readonly times?: readonly number[];
  /** On the position after so many moves, or empty. Only SGF has them. */
  readonly comments?: readonly string[];
}

/** Twice the largest board, which leaves room for a pass beside every stone. */
export const MAX_MOVES = 1000;

export function badRecord(where: string, cause: string): QueenstoneError {
  return new QueenstoneError("INVALID_RECORD", `${where}: ${cause}`);
}

/** Runs `read`, and says where in the record any refusal arose. */
export function locating<T>(where: () => string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof QueenstoneError)) throw error;
    throw new QueenstoneError(error.code, `${where()}: ${error.message}`);
  }
}

/** Counts lines only when an error needs one, so reading stays linear. */
export function lineAt(text: string, index: number): string {
  let line = 1;
  for (const ends = /\r\n?|\n/g; ends.test(text) && ends.lastIndex <= index; ) line++;
  return `line ${line}`;
}

/** The moves of a record that is being read. It refuses a second stone on a point. */
export class MoveList {
  readonly moves: Move[] = [];
  readonly #size: number;
  readonly #taken: Set<Point>;

  constructor(size: number, setUp: Iterable<Point> = []) {
    this.#size = size;
    this.#taken = new Set(setUp);
  }

  /** Names the move that is read next. */
  get next(): string {
    return `move ${this.moves.length + 1}`;
  }

  add(move: Move): void {
    if (this.moves.length === MAX_MOVES) {
      throw new QueenstoneError("RECORD_TOO_LARGE", `a game may have ${MAX_MOVES} moves at most`);
    }
    if (move !== PASS && this.#taken.has(move)) {
      const message = `${formatMove(move, this.#size)} already holds a stone`;
      throw new QueenstoneError("POINT_OCCUPIED", message);
    }
    this.#taken.add(move);
    this.moves.push(move);
  }
}

/** Refuses a hand-made record that no reader could have given. */
export function checkRecord(record: GameRecord): void {
  const lists = [record?.setup?.black, record?.setup?.white, record?.moves];
  if (!lists.every(Array.isArray)) throw badRecord("the record", "it needs setup, first and moves");
  checkColour(record.first);
  if (record.rule !== undefined) checkRule(record.rule);
  const board = new Board(record.size);
  for (const point of lists.flat()) if (point !== PASS) board.place(point, "black");
}

export function colourOfMove(first: Colour, index: number): Colour {
  return index % 2 === 0 ? first : opponentOf(first);
}

/**
 * The whole game as alternating moves from `start`, for formats without set-up stones. Passes fill
 * in where a side runs out of those, so the record's own moves keep their colours.
 */
export function asAlternatingMoves({ setup, first, moves }: GameRecord, start: Colour): Move[] {
  const opening: Move[] = [];
  const left = { black: [...setup.black], white: [...setup.white] };
  for (
    let turn = start;
    turn !== first || left.black.length + left.white.length > 0;
    turn = opponentOf(turn)
  ) {
    opening.push(left[turn].shift() ?? PASS);
  }
  return [...opening, ...moves];
}

export function cannotHold(format: string, what: string): QueenstoneError {
  return new QueenstoneError(
    "UNSUPPORTED_RECORD",
    `${format} cannot hold ${what}; use sgf or moves`,
  );
}
