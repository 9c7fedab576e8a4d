import type { Player } from "@queenstone/core/gomoku";
import { Engine } from "./engine.js";
import { type EnginePlayerOptions, levelSettingsOf } from "./levels.js";
import { chooseOpeningAction } from "./opening-action.js";

/** The engine as a player that blocks the thread while it thinks. `asyncEnginePlayer` does not. */
export function enginePlayer(options: EnginePlayerOptions = {}): Player {
  levelSettingsOf(options);
  const { level, seed, timeMs, hashMb, threads } = options;
  const engine = new Engine({ hashMb, threads });
  return {
    name: "engine",
    chooseMove: (game) => engine.chooseMove(game, { level, seed, timeMs }),
    chooseAction: (opening) => chooseOpeningAction(opening, { level, seed, timeMs }),
  };
}
