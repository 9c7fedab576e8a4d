import {
  type Colour,
  type Game,
  opponentOf,
  type Point,
  type Scores,
} from "@queenstone/core/gomoku";

/**
 * The points that the side to move cannot pass up: its own fives, or else the legal blocks of the
 * opponent's. Empty if there is none. Only points that score `four` or more can complete a window,
 * and the rule has the last word on those.
 */
export function urgentPoints(game: Game, scores: Scores, four: number): Point[] {
  function winningPoints(colour: Colour): Point[] {
    const points: Point[] = [];
    const own = scores[colour];
    for (let point = 0; point < own.length; point++) {
      if (own[point]! >= four && game.wouldWin(point, colour)) points.push(point);
    }
    return points;
  }

  const fives = winningPoints(game.toMove);
  if (fives.length > 0) return fives;
  return winningPoints(opponentOf(game.toMove)).filter((point) => game.isLegal(point));
}
