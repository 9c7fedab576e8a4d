import { Game } from "@queenstone/core/gomoku";
import { minimaxPlayer, reinforcedPlayer, wintablePlayer } from "@queenstone/solver/gomoku";
import { expect, test } from "vitest";
import { wasmScorer } from "../src/gomoku/index.js";

test.each([wintablePlayer, reinforcedPlayer, minimaxPlayer])(
  "$name plays the same with either scorer",
  (create) => {
    const [plain, wasm] = [undefined, wasmScorer].map((scorer) =>
      create({ scorer, seed: 7, depth: 2 }),
    );
    const game = new Game({ size: 20, rule: "renju" });
    while (game.status === "playing") {
      const move = plain.chooseMove(game);
      expect(wasm.chooseMove(game)).toBe(move);
      game.play(move);
    }
  },
  60_000,
);
