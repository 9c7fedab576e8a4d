import { CLASSIC_WEIGHTS, type GomokuScorer, Scores } from "@queenstone/core/gomoku";
import { positionsFromPlay } from "./positions.js";
import { referenceScorer } from "./reference-scorer.js";
import { checkScores } from "./scorers.js";
import type { Workload } from "./workload.js";

/** Each call starts from a `Board` and ends in `Scores`, so WASM pays for both its copies. */
export function scoreWorkload(scorer: GomokuScorer, size: number): Workload {
  const positions = positionsFromPlay(size);
  const scores = new Scores(size);
  let answer = 0;
  for (const { board, nextMove } of positions) {
    const expected = referenceScorer.score(board);
    checkScores(scorer.score(board, CLASSIC_WEIGHTS, scores), expected);
    answer += expected.black[nextMove]! + expected.white[nextMove]!;
  }

  return {
    answer,
    operations: positions.length,
    run() {
      let sum = 0;
      for (const { board, nextMove } of positions) {
        scorer.score(board, CLASSIC_WEIGHTS, scores);
        sum += scores.black[nextMove]! + scores.white[nextMove]!;
      }
      return sum;
    },
  };
}
