import { Random } from "@queenstone/core";
import { CELL, Game, RULES } from "@queenstone/core/gomoku";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../tests/helpers/refusal.js";
import { analyze, Engine, WALL } from "../../src/engine/index.js";
import { legalPoints, names, played, points } from "./support.js";

const QUIET = "h8i9j10";
const timeless = ({ ms, ...rest }) => rest;

function positionOf({ size, rule, board, toMove, moves }, walls = "") {
  const cells = board.cells.slice();
  for (const point of points(walls)) cells[point] = WALL;
  return { size, rule, cells, toMove, recent: moves };
}

describe("a plain position", () => {
  test("is searched as its game is", () => {
    const game = played(QUIET);
    expect(timeless(analyze(positionOf(game), { nodes: 9000 }))).toEqual(
      timeless(analyze(game, { nodes: 9000 })),
    );
  });

  test("may have walls, and an engine does not carry a proof across a change of them", () => {
    const game = played("h8a1i8a3j8a5");
    const engine = new Engine();
    const winsIn = ["", "g8k8", ""].map(
      (walls) => engine.analyze(positionOf(game, walls), { depth: 3 }).winIn,
    );
    expect(winsIn).toEqual([3, null, 3]);
  });

  test.each([
    [{ size: 14 }, "INVALID_BOARD"],
    [{ size: undefined }, "INVALID_SIZE"],
    [{ rule: "chess" }, "INVALID_BOARD"],
    [{ toMove: undefined }, "INVALID_BOARD"],
    [{ cells: new Uint8Array(225).fill(4) }, "INVALID_BOARD"],
    [{ cells: Array(225).fill(CELL.empty) }, "INVALID_BOARD"],
    [{ recent: [225] }, "INVALID_POINT"],
  ])("is checked, case %#", (change, code) => {
    expect(() => analyze({ ...positionOf(played(QUIET)), ...change })).toThrow(refusal(code));
  });
});

test("a listener that empties what it is given does not change the result", () => {
  const limits = { nodes: 20_000, lines: 3 };
  const onUpdate = ({ lines }) => {
    for (const { pv } of lines) pv.length = 0;
  };
  expect(timeless(analyze(played(QUIET), { ...limits, onUpdate }))).toEqual(
    timeless(analyze(played(QUIET), limits)),
  );
});

test("levels, other table sizes and noise leave no trace after forget", () => {
  const engine = new Engine({ hashMb: 4 });
  const before = engine.evaluate(played(QUIET));
  engine.analyze(played(QUIET), { nodes: 20_000, seed: 1 });
  engine.chooseMove(played(QUIET), { level: 7, seed: 2 });
  expect(engine.evaluate(played(QUIET))).toBe(before);
  engine.resize(1);
  engine.forget();
  expect(timeless(engine.analyze(played(QUIET), { nodes: 90_000 }))).toEqual(
    timeless(new Engine({ hashMb: 1 }).analyze(played(QUIET), { nodes: 90_000 })),
  );
});

test("it ranks every legal move, a five first", () => {
  const game = played("h8g8i8a1j8a3k8a5");
  const moves = new Engine().rankMoves(game);
  expect(moves.map(({ point }) => point).sort((a, b) => a - b)).toEqual(legalPoints(game));
  expect(moves.filter(({ makesFive }) => makesFive)).toEqual([moves[0]]);
  expect(names([moves[0].point])).toBe("l8");
});

test.each(RULES)("an opening under %s is legal, repeatable and balanced", (rule) => {
  const opening = (seed) =>
    new Engine().balancedOpening({ rule, stones: 5, nodes: 2000, random: new Random(seed) });
  const game = new Game({ rule });
  for (const move of opening(1)) game.play(move);
  expect(game.moves).toHaveLength(5);
  expect(game.moves).toEqual(opening(1));
  expect(game.moves).not.toEqual(opening(2));
  expect(Math.abs(analyze(game, { nodes: 2000 }).score)).toBeLessThan(200);
});

test("after dispose, a running search ends as usual and later calls are refused", async () => {
  const engine = new Engine();
  const running = engine.analyzeInSlices(played(QUIET), { nodes: 50_000 });
  engine.dispose();
  expect((await running).nodes).toBeGreaterThanOrEqual(50_000);
  expect(() => engine.analyze(played(QUIET))).toThrow(refusal("ENGINE_DISPOSED"));
});
