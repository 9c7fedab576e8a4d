import { Game, RULES } from "@queenstone/core/gomoku";
import { minimaxPlayer } from "@queenstone/solver/gomoku";
import { expect, test } from "vitest";
import { refusal } from "../../../../tests/helpers/refusal.js";
import { enginePlayer } from "../../src/engine/index.js";
import { names, played } from "./support.js";

function playOut(black, white, options) {
  const game = new Game(options);
  while (game.status === "playing") game.play({ black, white }[game.toMove].chooseMove(game));
  return game;
}

test("a seed varies the play, and repeats it", () => {
  const gameWith = (seed) => {
    const player = enginePlayer({ level: 6, seed });
    return names(playOut(player, player).moves);
  };
  expect(gameWith(1)).toBe(gameWith(1));
  expect(new Set([1, 2, 3, 4, 5, 2 ** 32 + 1].map(gameWith)).size).toBe(6);
});

test("even level 1 takes a five and blocks a four", () => {
  for (let seed = 0; seed < 20; seed++) {
    const player = enginePlayer({ level: 1, seed });
    const moves = ["h8g8i8a1j8a3k8", "h8g8i8a1j8a3k8a5"].map((game) =>
      player.chooseMove(played(game)),
    );
    expect(names(moves)).toBe("l8 l8");
  }
});

test.each(RULES)("level 7 beats minimax as white under %s", (rule) => {
  const game = playOut(minimaxPlayer({ depth: 2 }), enginePlayer({ level: 7 }), { rule });
  expect(game.status).toBe("white");
});

test.each([1, 3, 5])("level %i loses most games to the level two above", (level) => {
  let wins = 0;
  for (let seed = 0; seed < 60; seed++) {
    const [weak, strong] = [level, level + 2].map((each) =>
      enginePlayer({ level: each, seed, hashMb: 1 }),
    );
    const colour = seed % 2 === 0 ? "black" : "white";
    const game = colour === "black" ? playOut(strong, weak) : playOut(weak, strong);
    wins += Number(game.status === colour);
  }
  // It wins at least four games in five, and this leaves room for chance.
  expect(wins).toBeGreaterThanOrEqual(42);
});

test.each([{ level: 0 }, { level: 11 }, { level: "3" }, { timeMs: -1 }, { hashMb: 0 }])(
  "it refuses %j",
  (options) => {
    expect(() => enginePlayer(options)).toThrow(refusal("INVALID_OPTION"));
  },
);
