import { readFileSync } from "node:fs";
import { Game, readRecords } from "@queenstone/core/gomoku";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../tests/helpers/refusal.js";
import { analyze, Engine, solve, solveAsync } from "../../src/engine/index.js";
import { gamesOn, legalPoints, played } from "./support.js";

const RUNS = Number(process.env.PROOF_RUNS ?? 250);
const engine = new Engine({ hashMb: 1 });
const rowsOf = (name) =>
  readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Whether the line, under core's rules, ends the game with its last move in a win for the mover. */
function wins(game, line) {
  const end = Game.replay({ ...game.toRecord(), moves: [...game.moves, ...line] });
  return end.status === game.toMove && end.moveCount === game.moveCount + line.length;
}

function after(game, move, judge) {
  game.play(move);
  const verdict = judge();
  game.undo();
  return verdict;
}

const fivesOf = (game, colour) =>
  [...game.board.cells.keys()].filter((point) => game.wouldWin(point, colour));

describe("by fours", () => {
  const puzzles = rowsOf("renju-vcf").map(({ black, white, turn, vcf }) => ({
    game: new Game({ rule: "renju", setup: { black, white }, first: turn }),
    vcf,
  }));

  test("finds the shortest win of each renju puzzle, or that there is none", () => {
    for (const { game, vcf } of puzzles) {
      const { status, line } = solve(game, { by: "fours", nodes: 500_000 });
      expect([status, line.length, wins(game, line)]).toEqual([vcf ? "win" : "none", vcf, vcf > 0]);
    }
  });

  test("an analysis proves those wins too", () => {
    for (const { game } of puzzles.filter(({ vcf }) => vcf > 0)) {
      const { winIn, pv } = analyze(game, { nodes: 120_000 });
      expect([winIn > 0, wins(game, pv)]).toEqual([true, true]);
    }
  });

  /** The length of the shortest VCF by brute force, from core's rules alone. */
  function shortest(game) {
    const attacker = game.toMove;
    if (game.ending) return Infinity;
    if (fivesOf(game, attacker).length > 0) return 1;
    const defend = () => {
      const isFour = fivesOf(game, attacker).length > 0;
      if (game.ending || !isFour || fivesOf(game, game.toMove).length > 0) return Infinity;
      const blocks = [...game.board.cells.keys()].filter((point) => {
        if (game.board.at(point)) return false;
        game.board.place(point, game.toMove);
        const stops = fivesOf(game, attacker).length === 0;
        game.board.remove(point);
        return stops;
      });
      if (blocks.length === 0) return 2;
      const legal = blocks.filter((point) => game.isLegal(point));
      return 1 + Math.max(0, ...legal.map((point) => after(game, point, () => shortest(game))));
    };
    return 1 + Math.min(...legalPoints(game).map((point) => after(game, point, defend)));
  }

  test("agrees with brute force under every rule", () => {
    const lengths = new Set();
    fc.assert(
      fc.property(gamesOn([6, 7], [0.55, 0.65]), (game) => {
        const { status, line } = engine.solve(game, { by: "fours", nodes: 1e6 });
        const length = shortest(game);
        lengths.add(length);
        expect([status, line.length]).toEqual(length < Infinity ? ["win", length] : ["none", 0]);
        expect(wins(game, line)).toBe(status === "win");
      }),
      { seed: 14, numRuns: RUNS },
    );
    expect([...lengths]).toEqual(expect.arrayContaining([1, 3, 5, 7, Infinity]));
  });
});

test.each([
  ["h14i14g14f14i10i11h12h11j11f11e11", 9],
  ["h14i14g14f14i10i11h12h11j11f11e11h13e10j15", -6],
])("an analysis of %s finds and keeps the win on black's foul", (moves, plies) => {
  const { winIn } = analyze(played(moves, { rule: "renju" }), { nodes: 100_000 });
  expect(winIn).toBe(plies);
});

describe("by threats", () => {
  const games = rowsOf("tactics").map(({ moves }) => Game.replay([...readRecords(moves)][0]));

  test("proves nine in ten of the wins from engine games", () => {
    const solutions = games.map((game) => solve(game, { by: "threats", nodes: 300_000 }));
    const proved = games.filter((game, i) => wins(game, solutions[i].line));
    expect(proved.length).toBe(solutions.filter(({ status }) => status === "win").length);
    expect(proved.length).toBeGreaterThanOrEqual(90);
  });

  const positionOf = ({ size, rule, board }) => ({ size, rule, cells: board.cells });
  const hasVcf = (game, toMove) =>
    engine.solve({ ...positionOf(game), toMove }, { by: "fours", nodes: 1e6 }).status === "win";
  const TOO_LONG = new Error("brute force gives up");
  let budget = 0;

  /**
   * The definition, with every attack and every defence; its VCFs are tested above. Where the solver
   * claims a win, only its move is tried, so the solver can spoil a proof but never make one.
   */
  function hasVct(game, known = new Map()) {
    const attacker = game.toMove;
    const key = game.board.cells.join("");
    const holds = () => {
      if (game.ending || !hasVcf(game, attacker) || fivesOf(game, game.toMove).length > 0)
        return false;
      const { line } = engine.solve({ ...positionOf(game), toMove: attacker }, { by: "fours" });
      const likeliestFirst = new Set([
        ...line.filter((point) => game.isLegal(point)),
        ...legalPoints(game),
      ]);
      return [...likeliestFirst].every((point) =>
        after(game, point, () => !game.ending && hasVct(game, known)),
      );
    };
    const attacks = () => {
      const { status, line } = engine.solve(game, { by: "threats", nodes: 1e5 });
      return status === "win" ? [line[0]] : legalPoints(game);
    };
    if (--budget < 0) throw TOO_LONG;
    if (!known.has(key)) {
      known.set(
        key,
        hasVcf(game, attacker) || attacks().some((point) => after(game, point, holds)),
      );
    }
    return known.get(key);
  }

  test("agrees with its definition under every rule", () => {
    const seen = { win: 0, none: 0 };
    const quiet = gamesOn([7], [0.35, 0.45]).filter((game) => !hasVcf(game, game.toMove));
    fc.assert(
      fc.property(quiet, (game) => {
        const { status, line } = engine.solve(game, { by: "threats", nodes: 2000 });
        if (status === "unknown") return;
        expect(wins(game, line)).toBe(status === "win");
        budget = 400;
        try {
          expect(hasVct(game)).toBe(status === "win");
          seen[status]++;
        } catch (error) {
          if (error !== TOO_LONG) throw error;
        }
      }),
      { seed: 14, numRuns: RUNS / 2 },
    );
    expect(Math.min(seen.win, seen.none)).toBeGreaterThan(5);
  });

  test("a later analysis is not misled by what it left in the table", () => {
    const [reused, fresh] = [new Engine({ hashMb: 1 }), new Engine({ hashMb: 1 })];
    reused.solve(games.at(-1), { by: "threats", nodes: 20_000 });
    const analysisBy = (each) => ({ ...each.analyze(games.at(-1), { nodes: 5000 }), ms: 0 });
    expect(analysisBy(reused)).toEqual(analysisBy(fresh));
  });

  test("a limit or an abort gives unknown, and a worker gives the same as this thread", async () => {
    const hard = played("h8 h9 i8 g8 i7 i9 j9 g6 j6");
    expect(solve(hard, { by: "threats", nodes: 3 })).toMatchObject({ status: "unknown", line: [] });
    const signal = AbortSignal.abort();
    expect((await solveAsync(hard, { by: "threats", signal })).status).toBe("unknown");
    const options = { by: "threats", nodes: 50_000 };
    const { line, nodes } = solve(games[50], options);
    expect(await solveAsync(games[50], options)).toMatchObject({ status: "win", line, nodes });
  });
});

test("the kind of win must be named", () => {
  expect(() => solve(played("h8"), {})).toThrow(refusal("INVALID_OPTION"));
});
