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
import { printable } from "@queenstone/terminal";
import { titled } from "../wording.js";
import { type Contestant, Forfeit } from "./contestant.js";

export interface Outcome {
  readonly record: GameRecord;
  readonly status: Exclude<Status, "playing">;
  /** What the loser did, if it forfeited. */
  readonly forfeit?: string;
  /** Each side's slowest move. */
  readonly longestMs: Readonly<Record<Colour, number>>;
}

const COLOURS = ["black", "white"] as const;

/** Plays a game from an opening to its end, and dismisses the contestants whatever happens. */
export async function referee(
  opening: GameRecord,
  contestants: Readonly<Record<Colour, Contestant>>,
): Promise<Outcome> {
  const game = Game.replay(opening);
  const longestMs = { black: 0, white: 0 };
  let acting: Colour = "black";
  try {
    for (acting of COLOURS) await contestants[acting].start();
    while (!game.ending) {
      acting = game.toMove;
      const stuck = !game.board.cells.some((_, point) => game.isLegal(point));
      const asked = performance.now();
      const move = stuck ? PASS : await contestants[acting].chooseMove(game);
      longestMs[acting] = Math.max(longestMs[acting], performance.now() - asked);
      game.play(stuck ? move : checked(game, move));
    }
    return { record: game.toRecord(), status: game.ending.status, longestMs };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const result = {
      status: opponentOf(acting),
      reason: error.onTime ? "time" : "forfeit",
    } as const;
    const comments = [...game.moves.map(() => ""), printable(`${titled(acting)} ${error.message}`)];
    return {
      record: { ...game.toRecord(), result, comments },
      status: result.status,
      forfeit: error.message,
      longestMs,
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
