import { formatMoves, Game, parseMove } from "@queenstone/core/gomoku";
import { expect, test } from "vitest";
import { analyze, describeReview, Engine, winChance } from "../../src/engine/index.js";
import { reviewWith } from "../../src/engine/review.js";
import { SCORE_SCALE, WIN } from "../../src/generated/engine-constants.js";
import { names, played } from "./support.js";

/** A number from 0 to 1 is a chance, and any other is the plies to a proven end. */
const scoreOf = (value) =>
  Number.isInteger(value)
    ? Math.sign(value) * WIN - value
    : Math.round(SCORE_SCALE * Math.log(value / (1 - value)));

/**
 * Reviews with a scripted engine. For each position, the script ranks some moves with their values.
 * A position that ends in `+` is what a search finds with the table of the search before.
 */
async function scripted(moves, script) {
  let isFresh = false;
  const search = async (game, { exclude = [] }) => {
    const key = formatMoves(game.moves, 15) + (isFresh ? "" : "+");
    isFresh = false;
    const [best, value] = Object.entries(script[key])
      .map(([name, each]) => [parseMove(name, 15), each])
      .find(([move]) => !exclude.includes(move));
    const line = { score: scoreOf(value), pv: [best], equivalents: [] };
    return { ...line, best, lines: [line] };
  };
  const review = await reviewWith(search, () => (isFresh = true), played(moves), {});
  return review.moves.map(({ best, before, after, verdict, missedWin }, index) => {
    const { revision } = review.positions[index];
    const chances = [before, after].map((chance) => Math.round(100 * chance));
    const why = revision && `${revision.reason} ${names([revision.best])}`;
    return [names([best]), ...chances, verdict, missedWin && "missed", why]
      .filter((word) => word || word === 0)
      .join(" ");
  });
}

test("the engine's own choice that a later proof refutes loses the game, and another is best", async () => {
  const script = {
    "": { a1: 0.8, b1: 0.7 },
    b1: { c1: 0.35 },
    a1: { a2: 0.45 },
    a1a2: { a3: -8 },
  };
  expect(await scripted("a1a2", script)).toEqual([
    "b1 70 0 losing overrated a1",
    "a2 100 100 best underrated a2",
  ]);
});

test("if every other move loses too, the game was lost earlier", async () => {
  const script = {
    "": { b1: 0.5 },
    b1: { c1: 0.5 },
    a1: { c1: 0.5 },
    a1a2: { a3: 0.6, b3: 0.4, c3: -2 },
    a1a2b3: { a4: 3 },
    a1a2a3: { a4: 5 },
  };
  expect(await scripted("a1a2a3", script)).toEqual([
    "b1 50 0 losing",
    "a2 100 100 best underrated c1",
    "a3 0 0 best overrated a3",
  ]);
});

test("a better move that fails its test is not recommended", async () => {
  const script = { "": { b1: 0.8, c1: 0.6 }, b1: { b2: 7 }, c1: { c2: 0.4 }, a1: { a2: 0.7 } };
  expect(await scripted("a1", script)).toEqual(["c1 60 30 mistake overrated b1"]);
});

test("a small disagreement changes nothing", async () => {
  const script = { "": { a1: 0.6 }, a1: { b2: 0.48 }, a1a2: { a3: 0.45 } };
  expect(await scripted("a1a2", script)).toEqual(["a1 60 52 best", "b2 48 55 good"]);
});

test("a proof is carried on to a position whose own search misses it", async () => {
  const script = { "": { b1: -10 }, a1: { a2: 0.6 }, "a1+": { b2: 9 }, a1a2: { a3: 0.4 } };
  expect(await scripted("a1a2", script)).toEqual([
    "b1 0 0 good",
    "b2 100 60 mistake missed proved a2",
  ]);
});

test.each([
  ["freestyle", "h8i9j10i8i7g9h9h10j8f8g11k9a1e7d6l9"],
  ["renju", "h8h9h6h10i7g9i9g7j8i8k7g10g8f11e12"],
])("in %s, a position differs from an analysis only with a reason", async (rule, moves) => {
  const record = played(moves, { rule }).toRecord();
  const review = await new Engine().review(record, { nodes: 3000 });
  const { notes } = describeReview(review, 15);
  for (const [ply, move] of review.moves.entries()) {
    const game = Game.replay({ ...record, moves: record.moves.slice(0, ply) });
    const { best, score } = analyze(game, { nodes: 3000 });
    const { revision } = review.positions[ply];
    const claim = revision ?? { best: move.best, chance: move.before };
    expect(claim).toMatchObject({ best, chance: expect.closeTo(winChance(score), 9) });
    expect(notes[ply].join(" ").includes("An analysis alone")).toBe(Boolean(revision));
    if (move.verdict === "best") expect(move.before - move.after).toBeLessThanOrEqual(0.1);
    if (move.blamed) expect(move.best).not.toBe(move.played);
  }
});

test("a mirror image of the best move is as good", async () => {
  const game = played("g8h1h8a15i8o15");
  const { best, equivalents } = analyze(game, { nodes: 3000 });
  game.play(equivalents[0]);
  const { moves, positions } = await new Engine().review(game, { nodes: 3000 });
  expect(moves[6]).toMatchObject({ verdict: "best", best: equivalents[0] });
  expect(positions[6].revision).toMatchObject({ reason: "equivalent", best });
});
