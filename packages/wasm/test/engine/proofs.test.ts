import { Game, opponentOf } from "@queenstone/core/gomoku";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Engine } from "../../src/engine/index.js";
import { gamesOn, legalPoints } from "./support.js";

const RUNS = Number(process.env.PROOF_RUNS ?? 250);
const engine = new Engine({ hashMb: 1 });
const crowded = gamesOn([6, 7, 8], [0.45, 0.6, 0.7]);

function after(game, move, judge) {
  game.play(move);
  const verdict = judge();
  game.undo();
  return verdict;
}

/**
 * Whether the side to move has five within `plies`, by core's rules and against every defence.
 * `tries` names the attacker's moves, so a bad adviser can spoil a proof but never make one.
 */
function wins(game, plies, tries) {
  if (game.ending) return false;
  if (game.board.cells.some((_, point) => game.wouldWin(point, game.toMove))) return true;
  if (plies < 3) return false;
  return tries(game, plies).some((move) => after(game, move, () => loses(game, plies - 1, tries)));
}

function loses(game, plies, tries) {
  const defences = legalPoints(game);
  if (defences.length === 0) return false;
  // Blocks come first, since they end a false proof soonest.
  const blocks = defences.filter((point) => game.wouldWin(point, opponentOf(game.toMove)));
  return [...new Set([...blocks, ...defences])].every((move) =>
    after(game, move, () => wins(game, plies - 1, tries)),
  );
}

/** The engine's move, and if it has not found so quick a win, any. */
function advised(game, plies) {
  const { best, winIn } = engine.analyze(game, { nodes: 20_000 });
  return winIn > 0 && winIn <= plies ? [best] : legalPoints(game);
}

test("every win and loss that it claims holds against all defences", () => {
  const lengths = new Set();
  fc.assert(
    fc.property(crowded, (game) => {
      engine.forget();
      const { best, winIn } = engine.analyze(game, { nodes: 5000 });
      if (winIn === null || Math.abs(winIn) > 9) return;
      lengths.add(winIn);
      if (winIn === 1) expect(game.wouldWin(best, game.toMove)).toBe(true);
      else if (winIn < 0) expect(loses(game, -winIn, advised)).toBe(true);
      else expect(after(game, best, () => loses(game, winIn - 1, advised))).toBe(true);
    }),
    { seed: 4, numRuns: RUNS },
  );
  expect([...lengths]).toEqual(expect.arrayContaining([1, -2, 3, -4, 5, 7]));
});

test("it finds every win in three that brute force finds", () => {
  let found = 0;
  fc.assert(
    fc.property(crowded, (game) => {
      if (!wins(game, 3, legalPoints)) return;
      found++;
      engine.forget();
      expect([1, 3]).toContain(engine.analyze(game, { nodes: 5000 }).winIn);
    }),
    { seed: 5, numRuns: RUNS },
  );
  expect(found).toBeGreaterThan(50);
});

test("every line is legal, and a proved one ends in the winner's five", () => {
  fc.assert(
    fc.property(gamesOn([5, 9, 15, 22], [0.05, 0.2, 0.4]), (start) => {
      engine.forget();
      const { lines } = engine.analyze(start, { nodes: 3000, lines: 3 });
      expect(new Set(lines.map(({ pv }) => pv[0])).size).toBe(
        Math.min(3, legalPoints(start).length),
      );
      for (const { pv, winIn } of lines) {
        const game = Game.replay(start);
        for (const move of pv) if (game.ending?.reason !== "dead-board") game.play(move);
        if (winIn === null || Math.abs(winIn) > 7) continue;
        expect(pv.length).toBeLessThanOrEqual(Math.abs(winIn));
        expect(game.status).toBe(winIn > 0 ? start.toMove : opponentOf(start.toMove));
      }
    }),
    { seed: 6, numRuns: RUNS },
  );
});
