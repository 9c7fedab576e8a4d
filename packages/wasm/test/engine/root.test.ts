// What an analysis does with its first moves: symmetry, excluded points, and whole lines.

import { Game, SYMMETRIES, transformMove } from "@queenstone/core/gomoku";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, Engine } from "../../src/engine/index.js";
import { gamesOn, legalPoints, names, played, points } from "./support.js";

const renju = (moves) => Game.replay({ rule: "renju", moves: moves.split(" ") });

test("a position and its images get the same analysis", () => {
  fc.assert(
    fc.property(gamesOn([8, 15], [0.1, 0.2]), fc.constantFrom(...SYMMETRIES), (game, symmetry) => {
      const turn = (list) => list.map((point) => transformMove(point, game.size, symmetry));
      const setup = { black: turn(game.setup.black), white: turn(game.setup.white) };
      const [one, other] = [game, new Game({ ...game.toRecord(), setup })].map((each) =>
        analyze(each, { nodes: 2000 }),
      );
      expect([other.score, other.nodes]).toEqual([one.score, one.nodes]);
      expect([other.best, ...other.equivalents]).toContain(turn([one.best])[0]);
    }),
    { seed: 14, numRuns: 60 },
  );
});

test("moves that mirror each other are one choice", () => {
  const { lines } = analyze(renju("h8 h9 h6 h10"), { nodes: 5000, lines: 6 });
  const choices = lines.map(({ pv, equivalents }) => [pv[0], ...equivalents]);
  for (const choice of choices) {
    expect(new Set(choice)).toEqual(
      new Set([choice[0], transformMove(choice[0], 15, "mirrorColumns")]),
    );
  }
  expect(new Set(choices.flat()).size).toBe(choices.flat().length);
});

test("with every winning move excluded, it chooses the best of the rest", () => {
  const game = played("h8a1i8a2j8a3k8a4");
  const { best, winIn } = analyze(game, { nodes: 5000, exclude: points("g8 l8") });
  expect([names([best]), winIn]).toEqual(["a5", 3]);
  const [last, ...others] = legalPoints(game).reverse();
  expect(analyze(game, { nodes: 500, exclude: others }).best).toBe(last);
});

test("a line is as long as the depth, wherever the search ends", () => {
  const engine = new Engine({ hashMb: 1 });
  for (let nodes = 500; nodes < 20_000; nodes += 900) {
    engine.forget();
    const { pv, depth } = engine.analyze(renju("h8 i9 j10 k9"), { nodes });
    expect(pv.length).toBeGreaterThanOrEqual(depth);
  }
});

test("it sees white's win by a foul, also behind a forced move", () => {
  const moves = "h14 i14 g14 f14 i10 i11 h12 h11 j11 f11 e11";
  expect(analyze(renju(moves), { nodes: 200_000 }).winIn).toBeGreaterThan(0);
  expect(analyze(renju(`${moves} h13 e10 j15`), { timeMs: 30_000 })).toMatchObject({
    forced: true,
    winIn: -6,
  });
});

test("a four is blocked also if the search ends just as the block is found to lose", () => {
  const game = played("h8g8i8a1j8a3k8");
  const updates = [];
  analyze(game, { nodes: 200_000, onUpdate: (update) => updates.push(update) });
  const proof = updates.findIndex(({ winIn }) => winIn !== null);
  for (let { nodes } = updates[proof - 1]; nodes < updates[proof].nodes; nodes += 100) {
    expect(game.wouldWin(analyze(game, { nodes }).best, "black")).toBe(true);
  }
});
