import { Game, GameTree, readTrees } from "@queenstone/core/gomoku";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../tests/helpers/refusal.js";
import { reviewAsync } from "../../dist/engine/index.js";
import { annotateTree, describeReview, Engine } from "../../src/engine/index.js";
import { reviewOf } from "../../src/engine/review.js";
import { names, played } from "./support.js";

/** The mistakes of a game whose moves the engine would never have played, except those in `agreed`. */
function mistakesIn(chances, agreed) {
  const moves = chances.slice(1).map((_, ply) => ply);
  const positions = chances.map((blackChance, ply) => ({
    ply,
    blackChance,
    best: agreed.includes(ply) ? ply : 99,
  }));
  return reviewOf({ first: "black", moves }, positions)
    .moves.filter(({ verdict }) => verdict === "mistake" || verdict === "losing")
    .map(({ played, verdict }) => `${played}${verdict === "losing" ? "!" : ""}`);
}

test.each([
  ["an even game has no mistake", [0.5, 0.45, 0.55, 0.5], [], []],
  [
    "a blunder that was given back is not the losing move",
    [0.6, 0.1, 0.7, 0.3, 0.3, 0.05, 0],
    [],
    ["0", "1", "2!", "4"],
  ],
  ["a slow slide has its steepest step", [0.5, 0.4, 0.4, 0.25, 0.25, 0.12], [], ["2!"]],
  ["white can lose too", [0.5, 0.5, 1, 1], [], ["1!"]],
  ["the engine's own choice is no mistake", [0.5, 0.4, 0.4, 0], [2], ["0!"]],
  ["a game that was lost from the start has no mistake", [0, 0, 0], [], []],
])("%s", (_, chances, agreed, expected) => {
  expect(mistakesIn(chances, agreed)).toEqual(expected);
});

describe.each([
  ["on a worker", reviewAsync],
  ["on this thread", (game, options) => new Engine().review(game, options)],
])("%s", (_, review) => {
  // Black blocks white's three, but not the four that follows.
  const GAME = "a1h8o15i8a15j8g8k8o1l8";

  test("every move gets a verdict, and the game is left alone", async () => {
    const game = played(GAME);
    const updates = [];
    const onUpdate = ({ positions, complete }) => updates.push([positions[0].ply, complete]);
    const { complete, positions, moves } = await review(game, { nodes: 5000, onUpdate });

    expect(updates).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0].map((ply) => [ply, ply === 0]));
    expect([complete, positions.at(-1)]).toEqual([true, { ply: 10, blackChance: 0 }]);
    expect(moves.map((move) => move.played)).toEqual(game.moves);
    expect(moves.at(-1)).toMatchObject({ move: 10, colour: "white", verdict: "best", after: 1 });
    expect(names([moves[8].best])).toBe("l8");
    expect(moves.filter(({ verdict }) => verdict === "losing")).toMatchObject([
      { colour: "black" },
    ]);
    expect(game.moves).toHaveLength(10);
  });

  test("an abort leaves the end of the game reviewed", async () => {
    const stop = new AbortController();
    const options = { nodes: 1e12, signal: stop.signal };
    const onUpdate = ({ positions }) => positions.length === 2 && stop.abort();
    const { complete, moves } = await review(played(GAME).toRecord(), { ...options, onUpdate });
    expect([complete, moves.at(-1).move]).toEqual([false, 10]);
  });
});

test("a review of quick searches lets the event loop turn, and stays busy meanwhile", async () => {
  const engine = new Engine();
  const stop = new AbortController();
  const review = engine.review(played("h8i9j10"), { nodes: 1, signal: stop.signal });
  await Promise.resolve();
  expect(() => engine.forget()).toThrow(refusal("ENGINE_BUSY"));
  setImmediate(() => stop.abort());
  expect((await review).complete).toBe(false);
});

/** A review of black's chances before and after each of its moves. White always plays the best. */
function blackMoves(steps, placed) {
  const chances = steps.flat();
  const positions = chances.map((blackChance, ply) => ({
    ply,
    blackChance,
    best: ply % 2 ? ply : 99,
  }));
  return reviewOf({ first: "black", moves: [...chances.keys()] }, positions, placed);
}

test.each([
  [
    "slips add up",
    [
      [0.6, 0.52],
      [0.52, 0.52],
      [0.5, 0.42],
      [0.42, 0.35],
    ],
    [[1, 5, 7]],
  ],
  [
    "too little is lost",
    [
      [0.6, 0.55],
      [0.55, 0.5],
      [0.5, 0.45],
    ],
    [],
  ],
  [
    "the ground is won back each time",
    [
      [0.6, 0.5],
      [0.6, 0.5],
      [0.6, 0.5],
    ],
    [],
  ],
  [
    "a mistake is no slip",
    [
      [0.8, 0.7],
      [0.7, 0.4],
      [0.4, 0.3],
    ],
    [],
  ],
  ["the slips are far apart", [[0.6, 0.45], ...Array(3).fill([0.45, 0.45]), [0.45, 0.3]], []],
])("slides: %s", (_, steps, expected) => {
  const { slides, moves } = blackMoves(steps);
  expect(slides.map((slide) => slide.moves)).toEqual(expected);
  expect(moves.filter(({ slide, blamed }) => slide && blamed).map(({ move }) => move)).toEqual(
    expected.flat(),
  );
});

test("a game that the opening decided has no losing move", () => {
  const steps = [
    [0.6, 0.1],
    [0.1, 0],
  ];
  expect(blackMoves(steps).moves[0].verdict).toBe("losing");
  expect(blackMoves(steps, 1).moves.filter(({ blamed }) => blamed)).toEqual([]);
});

test("a worker knows the moves that took no time, unless it is told their number", async () => {
  const record = { ...played("a1h8o15i8a15j8g8k8o1l8").toRecord(), times: [0, 0, 0, 900, 900] };
  const placedWith = async (options) =>
    (await reviewAsync(record, { nodes: 100, ...options })).moves.filter(({ placed }) => placed)
      .length;
  expect([await placedWith({}), await placedWith({ placed: 0 })]).toEqual([3, 0]);
});

test("a review of placed stones alone says that it judged nothing", async () => {
  const game = played("h8h9");
  const review = await new Engine().review(game, { nodes: 100, placed: 2 });
  expect(describeReview(review, game.board.size).summary).toEqual([
    "Every stone was placed before play began, so no move was judged.",
  ]);
});

test("a variation starts from the stones that its move's node sets up", async () => {
  const [tree] = readTrees("(;GM[4];B[oo];W[on];AB[aa][ba][ca][da]AW[ac][bc][cc]B[hh])");
  const review = await new Engine().review(tree.toRecord(), { nodes: 1000 });
  const annotated = annotateTree(tree, review);
  const better = [...annotated.nodes()].find(({ comment }) => comment.includes("The better move"));
  expect(Game.replay(annotated.toRecord(better)).status).toBe("black");
  expect([...tree.nodes()].some(({ comment }) => comment)).toBe(false);
  expect(() => annotateTree(new GameTree(), review)).toThrow(refusal("INVALID_OPTION"));
});

test("a review replaces an earlier one's comments in variations too, and keeps their moves", async () => {
  const [tree] = readTrees("(;GM[4];B[hh](;W[ii])(;W[aa]C[Mine\nQueenstone: The better move.]))");
  const annotated = annotateTree(tree, await new Engine().review(tree.toRecord(), { nodes: 100 }));
  expect(annotated.root.firstChild.children[1].comment).toBe("Mine");
});
