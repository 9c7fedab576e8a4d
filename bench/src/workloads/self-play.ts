import { Game, type Player } from "@queenstone/core/gomoku";

/** White's first stone and black's second, as steps from black's first in the centre. */
export const OPENINGS = [
  [0, -1, 1, -1],
  [1, -1, 1, 1],
  [0, -1, 2, 0],
  [1, -1, -1, 2],
] as const;

export function selfPlay(player: Player, size: number, opening: (typeof OPENINGS)[number]): Game {
  const [whiteX, whiteY, blackX, blackY] = opening;
  const game = new Game({ size });
  const { centre } = game.board;
  game.play(centre);
  game.play(centre + whiteY * size + whiteX);
  game.play(centre + blackY * size + blackX);
  while (game.status === "playing") game.play(player.chooseMove(game));
  return game;
}
