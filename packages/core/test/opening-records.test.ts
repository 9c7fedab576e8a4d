import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  GameTree,
  OPENING_RULES,
  OpeningPhase,
  openingRuleOf,
  readOpeningPhase,
  readTrees,
  streamRecords,
  writeOpeningPhase,
  writeTrees,
} from "../src/gomoku/index.js";
import { after, named, refusal, stateOf } from "./opening-phases.js";

describe("in SGF", () => {
  const read = (text) => readOpeningPhase(readTrees(text).next().value);

  test("version 1 opens, with half of the offers made", () => {
    const opening = read(readFileSync(new URL("fixtures/opening-v1.sgf", import.meta.url)));
    expect(stateOf(opening)).toBe(stateOf(after("soosyrv8", "h8 h9 i9 swap g7 4 stay g9 j8")));
  });

  test.each([
    ["QO[2 swap]", "UNSUPPORTED_RECORD", "version"],
    ["QO[1 swap9]", "UNKNOWN_RULE", "swap9"],
    ["QO[1 swap stay];B[aa]", "INVALID_RECORD", '"stay" does not fit'],
    ["QO[1 swap];B[aa];W[bb];B[cc];W[dd]", "INVALID_RECORD", "not those of its opening"],
    ["QO[1 swap]AB[aa]", "INVALID_RECORD", "not those of its opening"],
    ["QO[1 swap maybe];B[aa];W[bb];B[cc]", "INVALID_ACTION", "whether to swap"],
    ["QO[1 rif];B[aa]", "FORBIDDEN_MOVE", "the opening in QO: a15 is not the centre"],
  ])("%s is refused", (text, code, cause) => {
    expect(() => read(`(;SZ[15]${text})`)).toThrow(refusal(code, cause));
  });
});

describe("a record with or without its offers", () => {
  const FOUR = ["h8", "h9", "i9", "g7"];
  const tailOf = (opening) =>
    opening.history
      .map(({ action }) => action.count ?? action.type)
      .slice(opening.history.findIndex(({ action }) => action.point === 126) + 1)
      .join(" ");

  test.each([
    ["rif", "g9 a2", "j8", "offer offer choose"],
    ["rif", "g9 a2", "g9 j8", "offer offer choose"],
    ["rif", "g9 a2", "", "place"],
    ["rif", "", "j8", "offer"],
    ["yamaguchi", "g9 a2", "j8 j9", "offer offer offer choose"],
    ["yamaguchi", "g9 a2", "", "offer choose"],
    ["soosyrv8", "g9 a2", "j8 j9", "3 stay offer offer offer choose"],
    ["soosyrv8", "g9 a2", "", "1 stay offer choose"],
    ["taraguchi10", "g9 a2", "", "stay place stay"],
    ["taraguchi10", "a1 a2", "", "10 place"],
    ["taraguchi10", "g9 a2", "j8", "10 offer place"],
    ["taraguchi10", "g9", "b1 b2 b3 b4 b5 b6 b7 b8 b9", `10 ${"offer ".repeat(10)}choose`],
  ])("%s goes on with %j after the offers %j", (rule, later, offers, tail) => {
    const words = (text) => text.match(/\S+/g) ?? [];
    const moves = [...FOUR, ...words(later)];
    const opening = new OpeningPhase(rule, { moves, offers: words(offers) });
    expect([named(opening.game.moves), tailOf(opening)]).toEqual([moves.join(""), tail]);

    const state = stateOf(opening);
    const tree = GameTree.fromRecord(opening.toRecord());
    writeOpeningPhase(tree, opening);
    expect(stateOf(readOpeningPhase(tree))).toBe(state);
    while (opening.undo());
    while (opening.redo());
    expect(stateOf(opening)).toBe(state);
  });

  test("too many offers are refused, and no player may skip them", () => {
    expect(() => new OpeningPhase("rif", { moves: [...FOUR, "g9"], offers: ["a1", "a2"] })).toThrow(
      "black offers 2 fifth moves, not 3",
    );
    const opening = new OpeningPhase("rif", { moves: FOUR });
    expect(() => opening.act({ type: "place", point: "g9" })).toThrow("must now offer");
  });
});

describe("in other programs' terms", () => {
  function treeOf(opening) {
    const tree = GameTree.fromRecord(opening.toRecord());
    writeOpeningPhase(tree, opening);
    return tree;
  }
  const soosyrv = () => treeOf(after("soosyrv8", "h8 h9 i9 swap g7 3 stay i8 i10 g9 g9"));

  test("SGF has the rejected offers in 5A, and a stream tells the rule and every offer", async () => {
    const { content } = writeTrees(soosyrv(), "sgf");
    expect(content).toContain("5A[ih][if]QO[1 soosyrv8 swap 3 stay i8 i10 g9]");
    for (const text of [content, content.replace("5A[ih][if]", "")]) {
      const { openingRule, details } = (await streamRecords(text).next()).value;
      expect([openingRule, named(details.offers)]).toEqual(["soosyrv8", "i8i10g9"]);
    }
  });

  test("rif has the rule, the swaps and the offers", () => {
    const { content, leftOut } = writeTrees(soosyrv(), "rif");
    expect(content).toMatch(/name="Soosyrv-8".* alt="i8,i10" swap="R-"/s);
    expect(leftOut).toEqual([]);
  });

  test("rif brings back both rules, or says that it cannot", () => {
    for (const openingRule of OPENING_RULES.slice(1)) {
      for (const rule of ["freestyle", "standard", "renju", "caro", "caro-overline"]) {
        const { content, leftOut } = writeTrees(
          treeOf(new OpeningPhase(openingRule, { rule })),
          "rif",
        );
        const [tree] = readTrees(content);
        const fits = rule === "renju" || new OpeningPhase(openingRule).game.rule !== "renju";
        expect([tree.details.rule, openingRuleOf(tree), leftOut]).toEqual(
          fits ? [rule, openingRule, []] : [rule, undefined, ["the opening rule"]],
        );
      }
    }
  });

  test("a format without a place for them says so in words", () => {
    const { leftOut } = writeTrees(soosyrv(), "moves");
    expect(leftOut).toEqual([
      "the rule",
      "the fifth-move offers",
      "the opening rule and its swaps",
    ]);
    const [later] = readTrees("(;QO[2 other];B[hh])");
    expect(writeTrees(later, "rif").leftOut).toEqual(["the opening rule and its swaps"]);
  });
});
