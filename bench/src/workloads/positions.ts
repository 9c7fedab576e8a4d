import { Board, type Colour, type Point, windowTable } from "@queenstone/core/gomoku";
import { referenceScores } from "./reference-scores.js";

export interface Position {
  readonly board: Board;
  readonly nextMove: Point;
}

/** White's first stone and black's second, as steps from black's first in the centre. */
const OPENINGS = [
  [0, -1, 1, -1],
  [1, -1, 1, 1],
  [0, -1, 2, 0],
  [1, -1, -1, 2],
] as const;
const LONGEST_GAME = 60;

/** Every position of four games in which the classic win-table strategy plays itself. */
export function positionsFromPlay(size: number): Position[] {
  return OPENINGS.flatMap(([whiteX, whiteY, blackX, blackY]) => {
    const board = new Board(size);
    const centre = size >> 1;
    board.place(board.point(centre, centre), "black");
    board.place(board.point(centre + whiteX, centre + whiteY), "white");
    board.place(board.point(centre + blackX, centre + blackY), "black");

    const positions: Position[] = [];
    for (let stones = 3; stones < LONGEST_GAME && !hasFive(board); stones++) {
      const mover = stones % 2 === 0 ? "black" : "white";
      const nextMove = classicMove(board, mover);
      positions.push({ board: board.clone(), nextMove });
      board.place(nextMove, mover);
    }
    return positions;
  });
}

function classicMove(board: Board, mover: Colour): Point {
  const scores = referenceScores(board);
  const own = scores[mover];
  const enemy = scores[mover === "black" ? "white" : "black"];
  const chosen = Math.max(...own) > Math.max(...enemy) ? own : enemy;
  return chosen.indexOf(Math.max(...chosen));
}

function hasFive(board: Board): boolean {
  return windowTable(board.size).some(({ points }) => {
    const colour = board.at(points[0]!);
    return colour && points.every((point) => board.at(point) === colour);
  });
}
