import { defineScorer, type GomokuScorer, windowTable } from "@queenstone/core/gomoku";

/** Win-table scores straight from the definition, with no code in common with another scorer. */
export const referenceScorer: GomokuScorer = defineScorer("reference", (board, weights, scores) => {
  scores.black.fill(0);
  scores.white.fill(0);
  for (const { points } of windowTable(board.size)) {
    const stones = { black: 0, white: 0, none: 0 };
    for (const point of points) stones[board.at(point) ?? "none"]++;
    for (const colour of ["black", "white"] as const) {
      if (stones[colour] + stones.none < points.length) continue;
      for (const point of points) {
        if (!board.at(point)) scores[colour][point]! += weights[colour][stones[colour]]!;
      }
    }
  }
});
