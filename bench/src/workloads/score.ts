import { CLASSIC_WEIGHTS, type GomokuScorer, Scores } from "@queenstone/core/gomoku";
import { positionsFromPlay } from "./positions.js";
import { referenceScores } from "./reference-scores.js";
import { type ScorerName, type Workload, WrongAnswer } from "./workload.js";

export async function loadScorer(name: ScorerName): Promise<GomokuScorer> {
  return name === "wasm"
    ? (await import("@queenstone/wasm/gomoku")).wasmScorer
    : (await import("@queenstone/solver/gomoku")).plainScorer;
}

/** Each call starts from a `Board` and ends in `Scores`, so WASM pays for both its copies. */
export function scoreWorkload(scorer: GomokuScorer, size: number): Workload {
  const positions = positionsFromPlay(size);
  const scores = new Scores(size);
  let answer = 0;
  for (const { board, nextMove } of positions) {
    const expected = referenceScores(board);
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

export function checkScores(actual: Scores, expected: Scores): void {
  for (const colour of ["black", "white"] as const) {
    const point = expected[colour].findIndex((score, at) => score !== actual[colour][at]);
    if (point >= 0) throw new WrongAnswer(`wrong answer: ${colour}'s score at point ${point}`);
  }
}
