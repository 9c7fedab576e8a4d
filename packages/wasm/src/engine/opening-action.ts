import { QueenstoneError, Random } from "@queenstone/core";
import { type OpeningAction, OpeningPhase } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { Engine } from "./engine.js";
import { levelSettingsOf, type MoveOptions } from "./levels.js";
import { OpeningStrategy } from "./opening-strategy.js";

/** An action compares many positions, so it gets more nodes than a level's move, within bounds. */
const NODES = { times: 40, least: 20_000, most: 3_000_000 };
const HASH_MB = 8;

let engine: Engine | undefined;

/**
 * The engine's action for the player in turn under an opening rule. It lays balanced openings, takes
 * the better side, offers its best fifth moves and keeps the opponent's worst. It blocks the thread.
 * Without a seed, the stones differ from call to call.
 *
 * @throws `INVALID_ACTION` if the opening is over.
 * @example
 * const player = { ...mine, chooseAction: (opening) => chooseOpeningAction(opening, { level: 8 }) };
 */
export function chooseOpeningAction(
  opening: OpeningPhase,
  options: MoveOptions = {},
): OpeningAction {
  const settings = levelSettingsOf(options);
  checkHasTurn(opening);
  const { seed = Math.floor(Math.random() * 2 ** 32), timeMs = Infinity } = options;
  const nodes = Math.min(Math.max(settings.nodes * NODES.times, NODES.least), NODES.most);

  engine ??= new Engine({ hashMb: HASH_MB });
  // An action then depends on the position alone, so an undo or a resumed game changes nothing.
  engine.forget();
  const copy = OpeningPhase.replay(opening.toRecord());
  const random = new Random(seed, copy.game.board.cells);
  return new OpeningStrategy(engine, copy, { nodes, timeMs }, random).chooseAction();
}

export function checkHasTurn(opening: OpeningPhase): void {
  if (!(opening instanceof OpeningPhase)) {
    const message = `the opening must be an OpeningPhase, not ${quote(opening)}`;
    throw new QueenstoneError("INVALID_OPTION", message);
  }
  if (!opening.turn) throw new QueenstoneError("INVALID_ACTION", "the opening is over");
}
