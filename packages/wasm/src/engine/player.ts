import type { Move, Player } from "@queenstone/core/gomoku";
import { diceFor } from "@queenstone/core/internal";
import { type EngineOptions, hashBytesOf } from "./engine.js";
import { Kernel } from "./kernel.js";
import { LEVELS, MAX_LEVEL } from "./levels.js";
import { checkLimits, checkWhole } from "./limits.js";
import { type Position, positionOf } from "./position.js";
import { runToEnd } from "./running.js";
import { Search } from "./search.js";

export interface EnginePlayerOptions extends EngineOptions {
  /** From 1, which a beginner can beat, to 10, the default. */
  readonly level?: number;
  /** Varies the play, and one seed repeats it. */
  readonly seed?: number;
  /** The most time for a move. Level 10 uses all of it, so its play then depends on the machine. */
  readonly timeMs?: number;
}

/** A slip picks among this many moves, which is more than an open three has answers. */
const IDEAS = 8;
/** A table that a search of so many nodes does not fill, and that is quick to clear. */
const BYTES_A_NODE = 32;
const LEAST_HASH_BYTES = 2 ** 16;

export function enginePlayer(options: EnginePlayerOptions = {}): Player {
  const { level = MAX_LEVEL, seed, timeMs } = options;
  checkWhole("level", level, 1, MAX_LEVEL);
  const { nodes, slips, noise } = LEVELS[level - 1]!;
  const onClock = level === MAX_LEVEL && timeMs !== undefined;
  const checked = checkLimits({ seed, timeMs, nodes: onClock ? undefined : nodes });
  const limits = { ...checked, noise, playing: true };
  const enough = Math.max(LEAST_HASH_BYTES, limits.nodes * BYTES_A_NODE);
  const kernel = new Kernel({ hashBytes: Math.min(enough, hashBytesOf(options)) });

  /** No level overlooks a five, its own or the opponent's. */
  function slip(position: Position): Move | undefined {
    const dice = diceFor(seed ?? 0, position.cells);
    if (dice(100) >= slips) return undefined;
    const ideas = kernel.open(position).slice(0, IDEAS);
    const [first] = ideas;
    const urgent = !first || kernel.exports.facesFour() || kernel.exports.makesFive(first.point);
    return urgent ? undefined : ideas[dice(ideas.length)]!.point;
  }

  return {
    name: "engine",
    chooseMove(game) {
      const position = positionOf(game);
      // Then a move depends on the position alone, and an undo or a resumed game changes nothing.
      if (!onClock) kernel.forget();
      return slip(position) ?? runToEnd(new Search(kernel, position, limits)).best;
    },
  };
}
