import type { Board, Point } from "@queenstone/core/gomoku";
import { wintablePlayer } from "@queenstone/solver/gomoku";
import { referenceScorer } from "./reference-scorer.js";
import { OPENINGS, selfPlay } from "./self-play.js";

export interface Position {
  readonly board: Board;
  readonly nextMove: Point;
}

const FEWEST_STONES = 3;
/** People seldom play on for longer. */
const MOST_STONES = 59;

/** The positions of four games in which the classic win-table strategy plays itself. */
export function positionsFromPlay(size: number): Position[] {
  const player = wintablePlayer({ scorer: referenceScorer });
  return OPENINGS.flatMap((opening) => {
    const game = selfPlay(player, size, opening);
    const positions: Position[] = [];
    while (game.moves.length > FEWEST_STONES) {
      const nextMove = game.moves.at(-1)!;
      game.undo();
      if (game.moves.length <= MOST_STONES)
        positions.unshift({ board: game.board.clone(), nextMove });
    }
    return positions;
  });
}
