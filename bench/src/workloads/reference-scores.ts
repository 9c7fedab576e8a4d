import { type Board, CLASSIC_WEIGHTS, Scores, windowTable } from "@queenstone/core/gomoku";

/** Win-table scores straight from the definition, with no code in common with a scorer. */
export function referenceScores(board: Board): Scores {
  const scores = new Scores(board.size);
  for (const { points } of windowTable(board.size)) {
    const empty = points.filter((point) => !board.at(point));
    for (const colour of ["black", "white"] as const) {
      const own = points.filter((point) => board.at(point) === colour).length;
      if (own + empty.length < points.length) continue;
      for (const point of empty) scores[colour][point]! += CLASSIC_WEIGHTS[colour][own]!;
    }
  }
  return scores;
}
