import { expect, test } from "vitest";
import { mistakesIn } from "../src/gomoku/mistakes.js";

/** The engine would never have played the game's moves, except those in `agreed`. */
function review(shares, agreed = []) {
  const moves = shares.slice(1).map((_, at) => at);
  const appraisals = shares.map((black, at) => ({
    played: at,
    black,
    best: agreed.includes(at) ? at : 99,
  }));
  return mistakesIn({ first: "black", moves }, appraisals).map(
    ({ at, decisive }) => `${at}${decisive ? "!" : ""}`,
  );
}

test.each([
  ["an even game has none", [0.5, 0.45, 0.55, 0.5], [], []],
  [
    "a blunder that was given back is not where it was lost",
    [0.6, 0.1, 0.7, 0.3, 0.3, 0.05, 0],
    [],
    ["0", "1", "2!", "4"],
  ],
  ["a slow slide has its steepest step", [0.5, 0.4, 0.4, 0.25, 0.25, 0.12], [], ["2!"]],
  ["white can lose too", [0.5, 0.5, 1, 1], [], ["1!"]],
  ["the engine's own choice is no mistake", [0.5, 0.4, 0.4, 0], [2], ["0!"]],
  ["a game that was lost from the start has none", [0, 0, 0], [], []],
])("%s", (_, shares, agreed, expected) => {
  expect(review(shares, agreed)).toEqual(expected);
});
