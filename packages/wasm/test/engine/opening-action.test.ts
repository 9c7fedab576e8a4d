import { formatMoves, OPENING_RULES, OpeningPhase, Session } from "@queenstone/core/gomoku";
import { expect, test } from "vitest";
import {
  analyze,
  asyncEnginePlayer,
  chooseOpeningAction,
  enginePlayer,
} from "../../src/engine/index.js";

const QUICK = { level: 1, seed: 1 };
const from = (openingRule, moves) =>
  new OpeningPhase(openingRule, { moves: moves.match(/[a-z]\d+/g) });

function playOut(opening, options, until = () => false) {
  while (opening.turn && !until(opening.turn)) opening.act(chooseOpeningAction(opening, options));
  return opening;
}

test.each(OPENING_RULES.slice(1))("it takes both roles under %s, and a seed repeats it", (name) => {
  for (const size of [{ swap: 5, swap2: 5, pro: 7 }[name] ?? 9, 15, 22]) {
    const [first, again] = [1, 2].map(() => playOut(new OpeningPhase(name, { size }), QUICK));
    expect(first.turn).toBeUndefined();
    expect(again.toRecord()).toEqual(first.toRecord());
  }
});

test("it leaves the opening as it was, and refuses one that is over", () => {
  const opening = from("rif", "h8h9i9");
  opening.undo();
  chooseOpeningAction(opening, QUICK);
  expect([opening.game.moveCount, opening.redoActions.length]).toEqual([2, 1]);
  expect(() => chooseOpeningAction(new OpeningPhase("free"))).toThrow("the opening is over");
});

// Kagetsu and Hogetsu are proven wins for black, and stones in the corners are as good as none.
test.each([
  ["swap", "h8h9i9", "swap"],
  ["swap2", "h8i9i7", "swap"],
  ["swap2", "a1h8o15", "stay"],
  ["rif", "h8h9i9", "swap"],
])("under %s, it answers %s with %s", (name, moves, type) => {
  expect(chooseOpeningAction(from(name, moves), { level: 8, seed: 1 })).toEqual({ type });
});

test("it keeps the offer that is worst for black, and offers ten after a useless fourth move", () => {
  const opening = from("rif", "h8h9i9g10");
  for (const offer of ["g7", "a1"]) opening.play(offer);
  opening.act(chooseOpeningAction(opening, QUICK));
  expect(formatMoves(opening.game.moves.slice(4), 15)).toBe("a1");

  const action = chooseOpeningAction(from("taraguchi10", "h8h9i9e5"), { level: 8, seed: 1 });
  expect(action).toEqual({ type: "declare", count: 10 });
});

// The search favours black in the first position, and white in Suisei. Ten offers do not pay.
test.each([
  ["taraguchi10", "h8i7g8i9"],
  ["taraguchi10", "h8i9f6"],
  ["soosyrv8", "h8i9f6"],
])("under %s, after %s it keeps the last choice of colour", (name, moves) => {
  expect(chooseOpeningAction(from(name, moves), { level: 8, seed: 1 })).toEqual({ type: "swap" });
});

test("under Taraguchi-10 its second stone is direct in some games and indirect in others", () => {
  const isDirect = (seed) => {
    const opening = playOut(from("taraguchi10", "h8"), { level: 9, seed }, (t) => t.within === 5);
    return /^h8\s*(h\d|\w8)/.test(formatMoves(opening.game.moves, 15));
  };
  expect(new Set([1, 2, 3, 4, 5, 6].map(isDirect)).size).toBe(2);
});

test("its three stones vary with the seed, and a deeper search finds most of them even", () => {
  const games = [1, 2, 3, 4, 5, 6].map(
    (seed) => playOut(new OpeningPhase("swap"), { level: 9, seed }, (t) => t.type === "swap").game,
  );
  expect(new Set(games.map(({ moves }) => String(moves))).size).toBe(6);
  const even = games.filter((game) => Math.abs(analyze(game, { nodes: 300_000 }).score) < 150);
  expect(even.length).toBeGreaterThanOrEqual(5);
});

test.each([enginePlayer, asyncEnginePlayer])("%o swaps in a session", async (create) => {
  const session = new Session(new OpeningPhase("swap2"), { computers: { white: create(QUICK) } });
  for (const point of ["h8", "h9", "i9"]) session.play(point);
  await session.nextMove();
  expect(session.opening.seatOf("black")).toBe("second");
});

test("a player on a worker acts as one on this thread, and can be aborted", async () => {
  const opening = from("rif", "h8h9");
  const controller = new AbortController();
  const aborted = asyncEnginePlayer().chooseAction(opening, controller.signal);
  controller.abort(new Error("enough"));
  await expect(aborted).rejects.toThrow("enough");
  const action = await asyncEnginePlayer(QUICK).chooseAction(opening);
  expect(action).toEqual(enginePlayer(QUICK).chooseAction(opening));
});

test.each(["pro", "long-pro"])("its openings under %s vary, also in shape", (name) => {
  const games = Array.from(
    { length: 10 },
    (_, seed) => playOut(new OpeningPhase(name), { level: 1, seed }).game,
  );
  // The squared distances between the stones are the same in every orientation.
  const shapeOf = ({ moves, board }) =>
    moves.map((move, i) => {
      const [a, b] = [move, moves[(i + 1) % 3]].map((point) => board.coordinates(point));
      return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
    });
  expect(new Set(games.map(({ moves }) => String(moves))).size).toBeGreaterThanOrEqual(7);
  expect(new Set(games.map((game) => String(shapeOf(game)))).size).toBeGreaterThanOrEqual(4);
});

// White has a forced win after j7, which takes a million nodes or more to prove.
test.each(["h8g8i6f7", "h8h7j10g8"])("after %s it does not offer the losing j7", (moves) => {
  const { offers } = playOut(from("rif", moves), { level: 9, seed: 1 }, (t) => t.type === "choose");
  expect(formatMoves(offers, 15)).not.toContain("j7");
});
