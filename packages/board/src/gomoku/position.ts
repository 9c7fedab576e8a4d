// The game that an element's properties describe, and its position after some of the moves.

import { QueenstoneError } from "@queenstone/core";
import {
  type Colour,
  formatMove,
  Game,
  type GameRecord,
  MAX_SIZE,
  MIN_SIZE,
  type Move,
  opponentOf,
  PASS,
  type Point,
  parseMove,
  RULES,
} from "@queenstone/core/gomoku";
import { readMoves } from "@queenstone/core/internal";
import { type InputReader, listOf, wholeNumberOf } from "../input-reader.js";

export const DEFAULT_SIZE = 15;
export const COLOURS = ["black", "white"] as const;

type Inputs = Readonly<
  Record<"size" | "rule" | "first" | "moves" | "setupBlack" | "setupWhite", unknown>
>;

export interface Stone {
  readonly point: Point;
  readonly colour: Colour;
  /** The number of its move, from 1. A set-up stone has none. */
  readonly number?: number;
}

export interface Position {
  readonly record: GameRecord;
  /** How many of the record's moves are shown. */
  readonly step: number;
  /** In the order in which they were placed. They go on after the game has ended. */
  readonly stones: ReadonlyMap<Point, Stone>;
  readonly toMove: Colour;
  /** The game up to the step or to its end. There is none if the rules refuse the set-up. */
  readonly game: Game | undefined;
  readonly forbidden: readonly Point[];
}

export function readRecord(inputs: Inputs, reader: InputReader): GameRecord {
  const size = reader.attempt(
    "size",
    () => wholeNumberOf(inputs.size, MIN_SIZE, MAX_SIZE),
    DEFAULT_SIZE,
  );
  const taken = new Set<Point>();
  const read = (name: string, value: unknown): Move[] =>
    reader.attempt(name, () => claim(movesOf(value, size), taken, size), []);
  const readSetup = (name: string, value: unknown): Point[] =>
    read(name, value).filter((point) => point !== PASS);
  return {
    size,
    rule: reader.oneOf("rule", inputs.rule, RULES),
    first: reader.oneOf("first", inputs.first, COLOURS),
    setup: {
      black: readSetup("setup-black", inputs.setupBlack),
      white: readSetup("setup-white", inputs.setupWhite),
    },
    moves: read("moves", inputs.moves),
  };
}

function movesOf(value: unknown, size: number): Move[] {
  if (typeof value === "string") return [...readMoves(value, size).moves];
  return listOf(value, 'a text such as "h8i9", or a list of points').map((move) =>
    typeof move === "string" ? parseMove(move, size) : wholeNumberOf(move, PASS, size * size - 1),
  );
}

/** Adds the moves' points to those that are `taken`, and refuses one that is there already. */
function claim(moves: Move[], taken: Set<Point>, size: number): Move[] {
  for (const move of moves) {
    if (move !== PASS && taken.has(move)) {
      const message = `${formatMove(move, size)} already holds a stone`;
      throw new QueenstoneError("POINT_OCCUPIED", message);
    }
    taken.add(move);
  }
  return moves;
}

/** Who makes the move that follows `step` moves. */
export function colourAfter({ first }: GameRecord, step: number): Colour {
  return step % 2 === 0 ? first : opponentOf(first);
}

export function positionAt(record: GameRecord, step: number, reader: InputReader): Position {
  const moves = record.moves.slice(0, step);
  const stones: Stone[] = [
    ...COLOURS.flatMap((colour) => record.setup[colour].map((point) => ({ point, colour }))),
    ...moves.map((point, at) => ({ point, colour: colourAfter(record, at), number: at + 1 })),
  ].filter(({ point }) => point !== PASS);
  const game = reader.attempt("setup", () => Game.replay({ ...record, moves }), undefined);
  return {
    record,
    step,
    stones: new Map(stones.map((stone) => [stone.point, stone])),
    toMove: colourAfter(record, step),
    game,
    forbidden: game?.forbidden() ?? [],
  };
}
