import { Board, type GomokuScorer, MIN_SIZE, type Player } from "@queenstone/core/gomoku";
import {
  minimaxPlayer,
  plainScorer,
  randomPlayer,
  reinforcedPlayer,
  wintablePlayer,
} from "@queenstone/solver/gomoku";
import { wasmScorer } from "@queenstone/wasm/gomoku";
import { type ComputerName, DEFAULT_LEVEL } from "./player-names.js";

/** A computer player, in a form that can be sent to a worker. */
export interface Computer {
  readonly name: ComputerName;
  readonly level?: number;
  readonly seed?: number;
}

const DEPTH_OF_LEVEL = [1, 1, 2, 2, 3, 3, 4, 4, 5, 6];
const FACTORIES = {
  random: randomPlayer,
  wintable: wintablePlayer,
  reinforced: reinforcedPlayer,
  minimax: minimaxPlayer,
} satisfies Record<ComputerName, unknown>;

export function createComputer({ name, level = DEFAULT_LEVEL, seed }: Computer): Player {
  const options = { seed, scorer: fastestScorer(), depth: DEPTH_OF_LEVEL[level - 1] };
  return FACTORIES[name](options);
}

/** Both give the same moves, so a runtime without WASM SIMD is only slower. */
function fastestScorer(): GomokuScorer {
  try {
    wasmScorer.score(new Board(MIN_SIZE));
    return wasmScorer;
  } catch {
    return plainScorer;
  }
}
