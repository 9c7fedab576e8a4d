import { formatMoves, type Game, type GomokuScorer } from "@queenstone/core/gomoku";
import { minimaxPlayer, wintablePlayer } from "@queenstone/solver/gomoku";
import { referenceScorer } from "./reference-scorer.js";
import { OPENINGS, selfPlay } from "./self-play.js";
import { type PlayerName, type Workload, WrongAnswer } from "./workload.js";

/** Shallow enough that the slow reference can play the game too. */
const MINIMAX_DEPTH = 2;

/** Every scorer must play the reference's moves, and so the same as every other. */
export function gameWorkload(scorer: GomokuScorer, size: number, name: PlayerName): Workload {
  const create: typeof minimaxPlayer = name === "minimax" ? minimaxPlayer : wintablePlayer;
  const player = create({ scorer, depth: MINIMAX_DEPTH });
  const play = (): Game => selfPlay(player, size, OPENINGS[0]);

  const expected = selfPlay(
    create({ scorer: referenceScorer, depth: MINIMAX_DEPTH }),
    size,
    OPENINGS[0],
  );
  const { moves } = play();
  const differing = expected.moves.findIndex((move, i) => move !== moves[i]);
  if (differing >= 0) {
    throw new WrongAnswer(
      `wrong answer: it strayed with ${formatMoves(moves.slice(0, differing + 1), size)}`,
    );
  }
  return { answer: checksum(expected), operations: 1, run: () => checksum(play()) };
}

function checksum({ moves }: Game): number {
  return moves.reduce((sum, move) => (Math.imul(sum, 499) + move) >>> 0, 0);
}
