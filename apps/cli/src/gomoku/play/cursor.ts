import type { Board, Point } from "@queenstone/core/gomoku";

export interface Step {
  readonly dx: number;
  readonly dy: number;
}

/** Moves to the next column or row that is not full, and stays if there is none that way. */
export function moveCursor(board: Board, from: Point, { dx, dy }: Step): Point {
  const lines = [...Array(board.size).keys()];
  let { x, y } = board.coordinates(from);
  do {
    x += dx;
    y += dy;
    if (!board.contains(x, y)) return from;
  } while (lines.every((i) => board.at(dx === 0 ? board.point(i, y) : board.point(x, i))));
  return board.point(x, y);
}
