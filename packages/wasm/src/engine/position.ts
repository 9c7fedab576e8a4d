import { QueenstoneError } from "@queenstone/core";
import {
  CELL,
  type Colour,
  type Game,
  opponentOf,
  PASS,
  type Point,
  type Rule,
} from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";

/** A point that nobody can use, like those beyond the edge. */
export const WALL = 3;

/** What the kernel needs of a game, in a form that can be sent to a worker. */
export interface Position {
  readonly size: number;
  readonly rule: Rule;
  /** As in a `Board`, or `WALL`. A search must forget the table when the walls have changed. */
  readonly cells: Uint8Array;
  readonly toMove: Colour;
  /** The last two moves at most, the latest last. Move ordering looks near them. */
  readonly recent: readonly Point[];
}

export function positionOf(game: Game): Position {
  if (!ArrayBuffer.isView(game?.board?.cells)) {
    throw new QueenstoneError("INVALID_BOARD", `the engine needs a Game, not ${quote(game)}`);
  }
  const { size, rule, board, toMove, moves, status } = game;
  if (status !== "playing") throw new QueenstoneError("GAME_OVER", "the game is over");
  return { size, rule, cells: board.cells.slice(), toMove, recent: moves.slice(-2) };
}

export function positionAfter(
  { size, rule, cells, toMove, recent }: Position,
  move: Point,
): Position {
  const after = cells.slice();
  after[move] = CELL[toMove];
  return {
    size,
    rule,
    cells: after,
    toMove: opponentOf(toMove),
    recent: [recent.at(-1) ?? PASS, move],
  };
}

/** The exports that the engine's kernel shares with the tuner's. */
export interface PositionKernel {
  readonly memory: WebAssembly.Memory;
  readonly CELLS: WebAssembly.Global;
  setRules(size: number, rule: number): void;
  setUp(colour: number, lastMove: number, moveBefore: number): void;
}

/** These follow assembly/engine/rules.ts. */
export const RULE_BITS: Readonly<Record<Rule, number>> = {
  freestyle: 0b0011,
  standard: 0b0000,
  renju: 0b1010,
  caro: 0b0100,
  "caro-overline": 0b0111,
};
const NOWHERE = 511;

/** The kernel must be set to the position's size and rule. */
export function writePosition(kernel: PositionKernel, { cells, toMove, recent }: Position): void {
  const pointOf = (move: Point = PASS): Point => (move === PASS ? NOWHERE : move);
  new Uint8Array(kernel.memory.buffer).set(cells, kernel.CELLS.value);
  kernel.setUp(toMove === "black" ? 0 : 1, pointOf(recent.at(-1)), pointOf(recent.at(-2)));
}
