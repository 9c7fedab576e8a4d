import {
  type Colour,
  formatMove,
  Game,
  type GameRecord,
  type Move,
  opponentOf,
  PASS,
  type Status,
} from "@queenstone/core/gomoku";
import { type Contestant, Forfeit } from "./contestant.js";

export interface Outcome {
  readonly record: GameRecord;
  readonly status: Exclude<Status, "playing">;
  /** What the loser did, if it forfeited. */
  readonly forfeit?: string;
}

const COLOURS = ["black", "white"] as const;

/** Plays a game from an opening to its end, and dismisses the contestants whatever happens. */
export async function referee(
  opening: GameRecord,
  contestants: Readonly<Record<Colour, Contestant>>,
): Promise<Outcome> {
  const game = Game.replay(opening);
  let acting: Colour = "black";
  try {
    for (acting of COLOURS) await contestants[acting].start();
    while (!game.ending) {
      acting = game.toMove;
      const stuck = !game.board.cells.some((_, point) => game.isLegal(point));
      game.play(stuck ? PASS : checked(game, await contestants[acting].chooseMove(game)));
    }
    return { record: game.toRecord(), status: game.ending.status };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const result = {
      status: opponentOf(acting),
      reason: error.onTime ? "time" : "forfeit",
    } as const;
    return {
      record: { ...game.toRecord(), result },
      status: result.status,
      forfeit: error.message,
    };
  } finally {
    await Promise.all(COLOURS.map((colour) => contestants[colour].end()));
  }
}

function checked(game: Game, move: Move): Move {
  if (game.isLegal(move)) return move;
  const foul = game.foulAt(move)?.replace("-", " ");
  const fault = foul ? `is a foul (${foul})` : "is occupied";
  throw new Forfeit(`played ${formatMove(move, game.size)}, which ${fault}`);
}
