// The position that a command searches.

import { Game } from "@queenstone/core/gomoku";
import { EXIT, Failure } from "@queenstone/terminal";
import { onlyRecordIn, type RecordFlags, sourceOf } from "./source.js";
import { counted, describeStatus } from "./text.js";

export interface PositionFlags extends RecordFlags {
  readonly moves?: number;
}

/** The game after `--moves` moves, which must not be over. `verb` names the work in a refusal. */
export async function positionIn(
  words: readonly string[],
  flags: PositionFlags,
  verb: string,
): Promise<Game> {
  const record = await onlyRecordIn(sourceOf(words, flags), flags);
  if ((flags.moves ?? 0) > record.moves.length) {
    throw new Failure(
      `--moves is ${flags.moves}, but the game has ${counted(record.moves.length, "move")}`,
    );
  }
  const game = Game.replay({ ...record, moves: record.moves.slice(0, flags.moves) });
  if (!game.ending) return game;
  const advice = game.moveCount > 0 ? " --moves picks an earlier position" : "";
  throw new Failure(`nothing to ${verb}. ${describeStatus(game)}${advice}`, EXIT.negative);
}
