import { expect, test } from "vitest";
import { fieldsOfGame, formatAddress, parseAddress } from "../src/address.js";
import { nextGameFrom } from "../src/gomoku/next-game.js";
import { preferencesFrom } from "../src/preferences.js";
import { readQueensLink } from "../src/queens/puzzle.js";
import version1 from "./fixtures/page-v1.json";
import version2 from "./fixtures/page-v2.json";

const rewritten = (address) => formatAddress("play", fieldsOfGame(parseAddress(address).game));

test("an address of version 1 opens whole", () => {
  const { queens, ...link } = parseAddress(version1.page.address);
  expect(link).toEqual({
    view: "analyse",
    paused: true,
    game: {
      record: {
        ...{
          size: 9,
          rule: "renju",
          first: "white",
          setup: { black: [72], white: [73] },
          moves: [40, 31, 41],
        },
        ...{
          names: { black: "李 & co", white: "W" },
          result: { status: "black", reason: "resignation" },
        },
      },
      ...{ undone: [32], at: 1, variation: [48] },
      players: { black: { name: "minimax", level: 3 }, white: { name: "human" } },
    },
  });
  expect(readQueensLink(queens)).toMatchObject({
    ...{ n: 6, activity: "browse", unique: true, solution: 2 },
    queens: [
      { row: 0, column: 1 },
      { row: 1, column: 3 },
    ],
  });
});

test("an address of version 2 opens whole, in the middle of the offers", () => {
  const { game } = parseAddress(version2.address);
  expect(game.opening.actions.map(({ type }) => type).join(" ")).toBe(
    "place place place swap place declare stay offer",
  );
  expect(game.players).toEqual({ black: { name: "engine", level: 7 }, white: { name: "human" } });
  expect(rewritten(version2.address)).toBe(version2.address);
});

test.each([
  ["h8i9j10", undefined, true],
  ["v=2&moves=h8", undefined, true],
  ["v=2&moves=h8&black=human&white=engine", "engine", true],
  ["v=1&moves=h8", "engine", true],
  ["moves=h8&white=random", "random", false],
])("in %s white's player is %s, and that it waits is %s", (address, white, paused) => {
  const link = parseAddress(address);
  expect([link.game.players?.white.name, link.paused]).toEqual([white, paused]);
});

test("preferences of version 1 open whole, and strange ones fall back", () => {
  const { version, ...preferences } = version1.preferences;
  expect(preferencesFrom(version1.preferences)).toEqual({ ...preferences, threads: 1 });
  expect(preferencesFrom({ language: "constructor", zoom: "big" })).toEqual(preferencesFrom({}));
});

test("the next game's settings open whole, and impossible ones fall back", () => {
  expect(nextGameFrom(version2["next-game"])).toEqual({
    ...{ size: 19, rule: "renju", openingRule: "rif" },
    players: { black: { name: "minimax", level: 2 }, white: { name: "human" } },
  });
  expect(nextGameFrom({ size: 5, openingRule: "rif" })).toEqual(nextGameFrom({ size: 5 }));
  expect(nextGameFrom({ size: 99 })).toEqual(nextGameFrom({}));
});

test("other sites' keys are passed over, and bare moves are an address too", () => {
  expect(rewritten("v=2&moves=h8&utm_source=x")).toBe("v=2&moves=h8");
  expect(rewritten("H8%20i9")).toBe("v=2&moves=h8i9");
});

test.each([
  ["v=3", "later release"],
  ["size=23", "from 5 to 22"],
  ["rule=chess", "unknown rule"],
  ["first=red", "black or white"],
  ["moves=h8&undone=h8", "already holds"],
  ["ab=h8&line=h8", "already holds"],
  ["ab=pass", "not on the"],
  ["moves=h8&at=2", "at cannot be"],
  ["moves=a1b1a2b2a3b3a4b4a5b5", "over after move 9"],
  ["white=deep+blue", "white cannot be"],
  ["result=won", "result cannot be"],
  ["v=2&moves=a1&opening=1+rif", "a1"],
  ["mvoes=h8", "means nothing"],
  ["%", "not a move"],
  [`pb=${"x".repeat(50_000)}`, "too long"],
])("address %# is refused with its cause", (address, cause) => {
  expect(() => parseAddress(address)).toThrow(cause);
});

test.each([
  ["n=21", "n cannot be"],
  ["queens=i1", "off the 8x8 board"],
])("the queens of %s are refused with the cause", (address, cause) => {
  expect(() => readQueensLink(parseAddress(address).queens)).toThrow(cause);
});
