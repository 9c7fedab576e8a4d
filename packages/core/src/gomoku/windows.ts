import { Board, CELL, type Point } from "./board.js";

/** The stones in a row that win, and so the points in a window. */
export const FIVE = 5;

/** The four lines through a point, each as the step that goes forward in reading order. */
export const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
] as const;

/** Five consecutive points: a place where a five could stand. */
export interface Window {
  /** An index into `DIRECTIONS`. */
  readonly direction: number;
  /** In reading order. */
  readonly points: readonly Point[];
}

const tables = new Map<number, readonly Window[]>();

/** Every window of a board, by direction and then by first point. */
export function windowTable(size: number): readonly Window[] {
  let table = tables.get(size);
  if (!table) {
    table = Object.freeze(listWindows(new Board(size)));
    tables.set(size, table);
  }
  return table;
}

/** Whether either side still has a window without an enemy stone. */
export function hasLiveWindow({ size, cells }: Board): boolean {
  const both = CELL.black | CELL.white;
  return windowTable(size).some(
    ({ points }) => points.reduce((seen, point) => seen | cells[point]!, 0) !== both,
  );
}

function listWindows(board: Board): Window[] {
  const windows: Window[] = [];
  for (const [direction, { dx, dy }] of DIRECTIONS.entries()) {
    for (let y = 0; y < board.size; y++) {
      for (let x = 0; x < board.size; x++) {
        if (!board.contains(x + (FIVE - 1) * dx, y + (FIVE - 1) * dy)) continue;
        const points = Array.from({ length: FIVE }, (_, i) => board.point(x + i * dx, y + i * dy));
        windows.push(Object.freeze({ direction, points: Object.freeze(points) }));
      }
    }
  }
  return windows;
}
