// Two settings of the search's parameters play one opening with both colours.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@queenstone/core";
import { PASS, type Point, type Rule } from "@queenstone/core/gomoku";
import { winChance } from "@queenstone/wasm/engine";
import { balancedOpening, Kernel, Search, settingsOf } from "@queenstone/wasm/internal/engine";
import { WASM_PACKAGE } from "./network.js";
import { drawVariant, positionIn, VARIANTS, type Variant } from "./variants.js";

/** The constants of the wasm package's assembly/engine/parameters.ts, by name. */
export type Parameters = Readonly<Record<string, number>>;

export interface GamePairOptions {
  readonly weights: Uint8Array;
  readonly nodes: number;
  /** Without one, each variant gets its share of the games. */
  readonly rule?: Rule;
}

export type GamePairTasks = {
  /** The first setting's points less the second's, from -2 to 2. */
  pair(input: { seed: number; sides: readonly Parameters[] }): number;
};

const HASH_BYTES_A_NODE = 256;
const MOST_HASH_BYTES = 2 ** 25;
const OPENING = { nodes: 2000, margin: 120, fewestStones: 3, mostStones: 6 };
/** A game's last moves say little about its players, so a judge scores it once either is reached. */
const ADJUDICATION = { score: 450, moves: 60 };

/** What each worker serves. */
export function gamePairTasks({ weights, nodes, rule }: GamePairOptions): GamePairTasks {
  const build = new WebAssembly.Module(
    readFileSync(join(WASM_PACKAGE, "build", "engine-tunable.wasm")),
  );
  const kernels = [new Kernel(weights, build), new Kernel(weights, build)];
  const judge = new Kernel(weights);
  const hashBytes = Math.min(nodes * HASH_BYTES_A_NODE, MOST_HASH_BYTES);
  for (const kernel of [judge, ...kernels]) kernel.resize(hashBytes);
  const settings = settingsOf({ nodes, moveOnly: true, completeLines: false });

  /** The first kernel's points less the second's, from -1 to 1. */
  const play = (variant: Variant, opening: readonly Point[], blackKernel: number): number => {
    for (const kernel of [judge, ...kernels]) kernel.forget();
    for (const moves = [...opening]; ; ) {
      const mover = (moves.length + blackKernel) % 2;
      const position = positionIn(variant, moves);
      const { best, score, winIn } = new Search(kernels[mover]!, position, settings).run();
      const decided = Math.abs(score) >= ADJUDICATION.score;
      if (decided || best === PASS || moves.length >= ADJUDICATION.moves) {
        const verdict = winIn === null ? new Search(judge, position, settings).run().score : score;
        return (2 * winChance(verdict) - 1) * (mover === 0 ? 1 : -1);
      }
      moves.push(best);
    }
  };

  return {
    pair({ seed, sides }) {
      for (const [side, kernel] of kernels.entries()) {
        const globals = kernel.exports as unknown as Record<string, WebAssembly.Global>;
        for (const [name, value] of Object.entries(sides[side]!)) globals[name]!.value = value;
      }
      judge.forget();
      const random = new Random(seed);
      const variant = VARIANTS[drawVariant(random, rule)]!;
      const { fewestStones, mostStones, ...limits } = OPENING;
      const stones = fewestStones + random.below(mostStones - fewestStones + 1);
      const opening = balancedOpening(judge, { ...variant, ...limits, stones, random });
      return play(variant, opening, 0) + play(variant, opening, 1);
    },
  };
}
