// Black's fouls, by the rules of the Renju International Federation.

import { type Board, CELL, type Point } from "./board.js";
import { type Direction, openEnds, runThrough } from "./lines.js";
import { DIRECTIONS, FIVE } from "./windows.js";

export type Foul = "overline" | "double-four" | "double-three";

/** The foul that a black stone on this empty point would be, if any. */
export function foulAt(board: Board, point: Point): Foul | undefined {
  if (makesFive(board, point)) return undefined;
  if (DIRECTIONS.some((direction) => runLength(board, point, direction) > FIVE)) return "overline";

  return withBlackStone(board, point, () => {
    const fours = DIRECTIONS.reduce(
      (sum, direction) => sum + countFours(board, point, direction),
      0,
    );
    if (fours >= 2) return "double-four";

    // Whether a three is real takes recursion, so that is asked only of two likely ones or more.
    const likelyThrees = DIRECTIONS.map((direction) =>
      straightFourPoints(board, point, direction),
    ).filter((points) => points.length > 0);
    if (likelyThrees.length < 2) return undefined;
    const playable = (next: Point): boolean => !makesFive(board, next) && !foulAt(board, next);
    return likelyThrees.filter((points) => points.some(playable)).length >= 2
      ? "double-three"
      : undefined;
  });
}

function runLength(board: Board, point: Point, direction: Direction): number {
  return runThrough(board, point, direction, CELL.black).length;
}

function makesFive(board: Board, point: Point): boolean {
  return DIRECTIONS.some((direction) => runLength(board, point, direction) === FIVE);
}

/** How many points on a line make exactly five with the stone on `point`: none, one or two. */
function countFivePoints(board: Board, point: Point, direction: Direction): number {
  const ends = openEnds(board, point, direction, CELL.black);
  return ends.filter((end) => runLength(board, end, direction) === FIVE).length;
}

/** Four in a row that become five at either end. */
function isStraightFour(board: Board, point: Point, direction: Direction): boolean {
  return (
    runLength(board, point, direction) === FIVE - 1 &&
    countFivePoints(board, point, direction) === 2
  );
}

/** A straight four counts once. Otherwise two points mean two fours, as in `X.XXX.X`. */
function countFours(board: Board, point: Point, direction: Direction): number {
  return isStraightFour(board, point, direction) ? 1 : countFivePoints(board, point, direction);
}

/** The points on a line that make a straight four with the stone on `point`. */
function straightFourPoints(board: Board, point: Point, direction: Direction): Point[] {
  return openEnds(board, point, direction, CELL.black).filter((end) =>
    withBlackStone(board, end, () => isStraightFour(board, end, direction)),
  );
}

function withBlackStone<T>(board: Board, point: Point, look: () => T): T {
  board.place(point, "black");
  const seen = look();
  board.remove(point);
  return seen;
}
