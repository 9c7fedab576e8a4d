import { CELL, defineScorer, type GomokuScorer, windowTable } from "@queenstone/core/gomoku";

/** Win-table scores straight from the definition, with no code in common with another scorer. */
export const referenceScorer: GomokuScorer = defineScorer("reference", (board, weights, scores) => {
  scores.black.fill(0);
  scores.white.fill(0);
  const { cells } = board;
  for (const { points } of windowTable(board.size)) {
    let blacks = 0;
    let whites = 0;
    for (let i = 0; i < points.length; i++) {
      if (cells[points[i]!] === CELL.black) blacks++;
      if (cells[points[i]!] === CELL.white) whites++;
    }
    const black = whites === 0 ? weights.black[blacks] : 0;
    const white = blacks === 0 ? weights.white[whites] : 0;
    if (!black && !white) continue;
    for (const point of points) {
      if (cells[point] !== CELL.empty) continue;
      scores.black[point]! += black!;
      scores.white[point]! += white!;
    }
  }
});
