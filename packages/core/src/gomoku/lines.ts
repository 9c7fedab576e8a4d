import { type Board, CELL, type Point } from "./board.js";
import type { DIRECTIONS } from "./windows.js";

export type Direction = (typeof DIRECTIONS)[number];

const EDGE = -1;

/** The cell `steps` away from a point, or a value that no cell has if that is off the board. */
export function cellAlong(
  board: Board,
  point: Point,
  { dx, dy }: Direction,
  steps: number,
): number {
  const x = (point % board.size) + steps * dx;
  const y = Math.floor(point / board.size) + steps * dy;
  return board.contains(x, y) ? board.cells[y * board.size + x]! : EDGE;
}

export function pointAlong(
  board: Board,
  point: Point,
  { dx, dy }: Direction,
  steps: number,
): Point {
  return point + steps * (dy * board.size + dx);
}

/** An unbroken row of stones. `before` and `after` are the steps to the cells that end it. */
export interface Run {
  readonly before: number;
  readonly after: number;
  readonly length: number;
}

/** The run of `cell` stones through a point, which counts as one of them whatever it holds. */
export function runThrough(board: Board, point: Point, direction: Direction, cell: number): Run {
  let before = -1;
  let after = 1;
  while (cellAlong(board, point, direction, before) === cell) before--;
  while (cellAlong(board, point, direction, after) === cell) after++;
  return { before, after, length: after - before - 1 };
}

/** The empty points at the ends of the run through a point. */
export function openEnds(board: Board, point: Point, direction: Direction, cell: number): Point[] {
  const { before, after } = runThrough(board, point, direction, cell);
  return [before, after]
    .filter((steps) => cellAlong(board, point, direction, steps) === CELL.empty)
    .map((steps) => pointAlong(board, point, direction, steps));
}
