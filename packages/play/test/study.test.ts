import { formatMoves, parsePoint, readTrees, writeTrees } from "@queenstone/core/gomoku";
import { describe, expect, test } from "vitest";
import {
  exportedTree,
  isBlank,
  newStudy,
  restoreStudy,
  StudyController,
  saveStudy,
  studyOfTree,
} from "../src/study/index.js";

const HUMAN = { name: "human" };
const PEOPLE = { black: HUMAN, white: HUMAN };
const AGAINST_ENGINE = { black: HUMAN, white: { name: "engine", level: 5 } };
const FIVE = "a1 b1 a2 b2 a3 b3 a4 b4 a5";
const points = (names) => names.split(" ").map((name) => parsePoint(name, 15));
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A tree as text, such as `h8 (i9) (j10)`. A dot is a node without a move. */
function outline(node) {
  const name = node.parent ? (node.colour ? formatMoves([node.move], 15) : ".") : "";
  const lines = node.children.map(outline);
  return [name, ...(lines.length > 1 ? lines.map((line) => `(${line})`) : lines)].join(" ").trim();
}

/** From SGF, or else a new game. The computer takes the first free point, and swaps when it may. */
function setUp(start = {}) {
  const createPlayer = () => ({
    name: "computer",
    chooseMove: (game) => game.legalMoves()[0],
    chooseAction: ({ turn }) => turn.actions[turn.type === "swap" ? 1 : 0],
  });
  const study =
    typeof start === "string"
      ? studyOfTree([...readTrees(start)][0], "freestyle")
      : newStudy({ size: 15, rule: "freestyle", openingRule: "free", players: PEOPLE, ...start });
  const types = [];
  const controller = new StudyController(
    study,
    { createPlayer },
    ({ type }) => type === "show" || types.push(type),
  );
  return {
    ...{ controller, study, types },
    play: (names) => points(names).map((point) => controller.play(point)),
    tryMoves: (names) => controller.tryMoves(points(names)),
    back: () => controller.goTo(controller.state.study.cursor.parent),
    tree: () => outline(controller.state.study.tree.root),
    sgf: () => writeTrees(exportedTree(controller.state.study), "sgf").content,
  };
}

describe("playing", () => {
  test("undone moves stay as variations, and the game is always the main line", () => {
    const { controller, play, tree } = setUp();
    play("h8 i9");
    controller.undo();
    expect(tree()).toBe("h8 (.) (i9)");
    controller.redo();
    expect(tree()).toBe("h8 i9");
    controller.undo();
    play("a1");
    expect(tree()).toBe("h8 (a1) (i9)");
  });

  test("a computer waits during an analysis, which leaves the game alone", async () => {
    const { controller, play, tryMoves, tree } = setUp({ players: AGAINST_ENGINE });
    play("h8");
    controller.setAnalysing(true);
    tryMoves("i9 j10");
    await settled();
    expect(tree()).toBe("h8 (.) (i9 j10)");
    controller.setAnalysing(false);
    await settled();
    expect([tree(), controller.state.line.moves.length, controller.state.atEnd]).toEqual([
      "h8 (a15) (i9 j10)",
      3,
      false,
    ]);
    play("c3");
    expect(tree()).toBe("h8 (a15) (i9 j10)");
  });

  test("a saved game is taken up with its players, who wait", async () => {
    const { controller, tree } = setUp("(;PB[human]PW[engine level 3];B[hh])");
    await settled();
    expect([tree(), controller.state.game.players.white]).toEqual([
      "h8",
      { name: "engine", level: 3 },
    ]);
    controller.setPaused(false);
    await settled();
    expect(tree()).toBe("h8 a15");
  });

  test("names follow a swap, and the opening survives saving", async () => {
    const { controller, play, sgf } = setUp({ openingRule: "swap2", players: AGAINST_ENGINE });
    controller.setDetails({ names: { black: "Ann" } });
    play("h8 h9 i9");
    await settled();
    expect(sgf()).toMatch(/PB\[engine level 5\]PW\[Ann\].*QO\[1 swap2 swap\]/s);
    controller.open(restoreStudy(saveStudy(controller.state.study)));
    controller.undo();
    expect(sgf()).toMatch(/PB\[Ann\]PW\[engine level 5\].*QO\[1 swap2\]/s);
  });

  test("playing on from somebody's game makes a copy without their names", () => {
    const { controller, study, types, back, play, sgf } = setUp("(;PB[Ann];B[hh]C[fine];W[ii])");
    back();
    controller.playFromHere(PEOPLE);
    play("a1");
    expect([types[0], outline(study.tree.root)]).toEqual(["copy", "h8 i7"]);
    expect(sgf()).toMatch(/PB\[human\].*B\[hh\]C\[fine\];W\[ao\]\)/s);
  });
});

describe("a finished game", () => {
  test.each([
    ["an undo", ({ controller }) => controller.undo()],
    ["a deletion", ({ controller }) => controller.deleteVariation()],
    ["the editor", ({ controller }) => controller.editPosition({ type: "clear" })],
    [
      "a promotion",
      ({ controller, back, tryMoves }) => [back(), tryMoves("o1"), controller.promote(false)],
    ],
    ["playing from earlier", ({ controller, back }) => [back(), controller.playFromHere(PEOPLE)]],
  ])("is left as it was by %s, which gets a copy", (_, change) => {
    const page = setUp();
    page.play(FIVE);
    const record = page.study.tree.toRecord();
    change(page);
    expect([page.types.at(-1), page.study.tree.toRecord()]).toEqual(["copy", record]);
    expect([record.result.status, page.controller.state.study.tree.details.result]).toEqual([
      "black",
      undefined,
    ]);
  });

  test("is one also if it came without a result, and has ended on the board", () => {
    const { controller, study, types } = setUp(FIVE);
    controller.open(study);
    controller.deleteVariation();
    expect([types.at(-1), study.tree.toRecord().moves.length]).toEqual(["copy", 9]);
  });

  test("takes variations after its end, but no move and no other rule", () => {
    const { controller, play, tryMoves, tree, types } = setUp();
    play("h8");
    controller.resign();
    play("a1");
    controller.setDetails({ rule: "renju" });
    tryMoves("i9");
    expect([tree(), controller.state.study.rule, types.includes("copy")]).toEqual([
      "h8 (.) (i9)",
      "freestyle",
      false,
    ]);
    controller.deleteVariation();
    expect([tree(), controller.state.study.tree.details.result.reason]).toEqual([
      "h8",
      "resignation",
    ]);
  });
});

describe("studying", () => {
  test("moves on an empty board are a game, of nobody", () => {
    const { controller, tryMoves, tree, sgf } = setUp({
      players: AGAINST_ENGINE,
      openingRule: "swap",
    });
    expect(isBlank(controller.state.study)).toBe(true);
    tryMoves("h8");
    tryMoves("i9");
    expect(tree()).toBe("h8 i9");
    expect(sgf()).not.toMatch(/P[BW]\[|QO/);
    expect(() => tryMoves("a1 h8")).toThrow("h8 already holds");
    expect(tree()).toBe("h8 i9");
  });

  test("variations are promoted and deleted, and a deletion can be taken back until the next edit", () => {
    const { controller, tryMoves, back, tree } = setUp("(;B[hh];W[ii])");
    back();
    tryMoves("a1 a2");
    back();
    tryMoves("b2");
    controller.promote(false);
    expect(tree()).toBe("h8 (i7) (a1 (b2) (a2))");
    controller.promote(true);
    back();
    controller.deleteVariation();
    expect(tree()).toBe("h8 i7");
    controller.deleteVariation();
    controller.revert();
    controller.revert();
    expect(tree()).toBe("h8 (a1 (b2) (a2)) (i7)");
    controller.deleteVariation();
    controller.setComment("later");
    expect(controller.state.canRevert).toBe(false);
  });

  test("a step forward follows the line that was last visited", () => {
    const { controller, tryMoves, back } = setUp("(;B[hh];W[ii])");
    back();
    tryMoves("a1");
    back();
    expect(controller.nextNode().move).toBe(points("a1")[0]);
  });

  test("a mark replaces another, a second click removes it, and labels take the next free letter", () => {
    const {
      controller,
      study: { cursor },
    } = setUp();
    const clicks = [
      [0, "circle"],
      [0, "cross"],
      [1, "square"],
      [1, "square"],
      [2, "label"],
      [3, "label"],
      [2, "label"],
      [4, "label"],
    ];
    for (const [point, annotation] of clicks) controller.annotate(point, annotation);
    expect([cursor.marks, cursor.labels]).toEqual([
      [{ point: 0, shape: "cross" }],
      [
        { point: 3, text: "B" },
        { point: 4, text: "A" },
      ],
    ]);
  });

  test("the editor turns stones and marks, and refuses a five for both sides", () => {
    const { controller, sgf } = setUp("(;AB[aa][ba][ca][da][ea]AW[ab][bb][cb][db]PL[W]TR[aa])");
    const stone = { type: "stone", point: points("e14")[0], colour: "white" };
    expect(() => controller.editPosition(stone)).toThrow("both sides a five");
    controller.editPosition({ type: "stone", point: 0 });
    controller.editPosition({ type: "transform", symmetry: "mirrorColumns" });
    controller.editPosition({ type: "turn", colour: "black" });
    const { position, study } = controller.state;
    expect([
      formatMoves(position.setup.black, 15),
      position.toMove,
      study.cursor.marks[0].point,
    ]).toEqual(["k15l15m15n15", "black", 14]);
    expect(sgf()).toContain("PL[B]");
  });

  test("a line in which a side moves twice, or that goes on after a five, can be shown", () => {
    expect(setUp("(;B[hh];B[ii])").controller.state.position.setup.black).toHaveLength(2);
    const { line, position } = setUp(`${FIVE} b5`).controller.state;
    expect([line.moves.length, position.moveCount]).toEqual([10, 9]);
  });
});
