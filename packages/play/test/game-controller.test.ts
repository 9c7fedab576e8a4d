import { Random } from "@queenstone/core";
import {
  formatMoves,
  OPENING_RULES,
  OpeningPhase,
  parsePoint,
  readRecords,
} from "@queenstone/core/gomoku";
import { afterEach, describe, expect, test, vi } from "vitest";
import { GameController } from "../src/game-controller.js";
import { NEW_GAME, namedRecord, savedPlay } from "../src/game-state.js";

const HUMAN = { name: "human" };
const TWO_PEOPLE = { black: HUMAN, white: HUMAN };
const FIVE = "a1b1a2b2a3b3a4b4a5";
const point = (name) => parsePoint(name, 15);
const named = (moves) => formatMoves(moves, 15);
const recordOf = (text) => ({ ...[...readRecords(text)][0], rule: "freestyle" });
const settled = () => new Promise((resolve) => setImmediate(resolve));
const refusal = (code) => expect.objectContaining({ code });

afterEach(() => vi.useRealTimers());

/** A controller whose computers answer only when the test calls `answer` or `fail`. */
function setUp({ moves, ...saved } = {}, options = {}) {
  const [created, requests, changes] = [[], [], []];
  const createPlayer = (computer) => {
    created.push(computer);
    const chooseMove = (_, signal) =>
      new Promise((resolve, reject) => requests.push({ computer, signal, resolve, reject }));
    return { name: "scripted", chooseMove };
  };
  const record = moves ? recordOf(moves) : NEW_GAME.record;
  const controller = new GameController(
    { ...NEW_GAME, record, ...saved },
    { createPlayer, ...options },
  );
  controller.subscribe((change) => changes.push(change));
  const settle = async (how, value) => {
    await settled();
    requests.at(-1)[how](value);
    await settled();
  };
  return {
    ...{ controller, created, requests, changes },
    answer: (name) => settle("resolve", point(name)),
    fail: (error) => settle("reject", error),
    played: () => named(controller.state.record.moves),
  };
}

describe("turns", () => {
  test("a person plays only in turn, and earlier states stay as they were", async () => {
    const { controller, answer, played } = setUp();
    const before = controller.state;
    controller.play(point("h8"));
    expect(controller.state).toMatchObject({ computerToMove: true, canPlay: false });
    expect(() => controller.play(point("a1"))).toThrow(refusal("NOT_YOUR_TURN"));
    await answer("i9");
    expect([played(), controller.state.canPlay]).toEqual(["h8i9", true]);
    expect([before.record.moves, before.position.moves]).toEqual([[], []]);
  });

  test("a computer takes at least the pace for a move", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { controller, answer, played } = setUp({ moves: "h8" }, { paceMs: 300 });
    await answer("i9");
    await vi.advanceTimersByTimeAsync(299);
    expect(played()).toBe("h8");
    await vi.advanceTimersByTimeAsync(1);
    expect(played()).toBe("h8i9");

    controller.play(point("a1"));
    await settled();
    controller.stop();
    expect(vi.getTimerCount()).toBe(0);
  });

  test("a computer that fails pauses the game, which can go on", async () => {
    const { controller, changes, answer, fail, played } = setUp({ moves: "h8" });
    const error = new Error("no worker");
    await fail(error);
    expect(changes).toMatchObject([{ type: "error", error, state: { paused: true } }]);
    controller.setPaused(false);
    await answer("i9");
    expect(played()).toBe("h8i9");
  });
});

describe("undo, redo and results", () => {
  test("against a computer they go from one of the person's turns to another", () => {
    const { controller, played } = setUp({ moves: "h8i9j10k11" });
    expect([controller.undo(), controller.undo(), controller.undo()]).toEqual([true, true, false]);
    expect(named(controller.state.undone)).toBe("h8i9j10k11");
    expect([controller.redo(), played()]).toEqual([true, "h8i9"]);
    controller.play(point("a1"));
    expect([controller.state.canRedo, controller.redo()]).toEqual([false, false]);
  });

  test("an undo while the computer thinks drops its answer", async () => {
    const { controller, requests, answer, played } = setUp({ moves: "h8" });
    await settled();
    controller.undo();
    await answer("i9");
    expect([played(), requests[0].signal.aborted]).toEqual(["", true]);
  });

  test("they work after the end, and the result follows", () => {
    const { controller } = setUp({ moves: FIVE, players: TWO_PEOPLE });
    controller.undo();
    expect(controller.state).toMatchObject({ status: "playing", record: { result: undefined } });
    controller.redo();
    expect(controller.state.record.result).toEqual({ status: "black" });
  });

  test("two computers can neither undo nor resign", () => {
    const players = { black: { name: "random" }, white: { name: "random" } };
    const { controller } = setUp({ moves: "h8i9", players, paused: true });
    expect([controller.undo(), controller.state.canResign]).toEqual([false, false]);
    expect(() => controller.resign()).toThrow(refusal("NOT_YOUR_TURN"));
  });

  test("a person may resign before the first move, or while the computer thinks", () => {
    for (const { controller } of [setUp(), setUp({ moves: "h8" })]) {
      expect(controller.state.canResign).toBe(true);
      controller.resign();
      expect(controller.state.record.result).toEqual({ status: "white", reason: "resignation" });
    }
  });

  test("a resignation outlasts saving and a change of player, and an undo takes back only it", () => {
    const { controller: first } = setUp({ moves: "h8i9", undone: [point("a1")] });
    first.resign();
    const { controller, played } = setUp({ ...first.state, players: TWO_PEOPLE });
    expect(controller.state).toMatchObject({ resigned: "black", canPlay: false, canRedo: false });
    controller.undo();
    expect([played(), controller.state.status]).toEqual(["h8i9", "playing"]);
  });
});

describe("hints", () => {
  test("one hint is searched at a time, by the strongest player, and a move clears it", async () => {
    const { controller, requests, answer } = setUp({ players: TWO_PEOPLE });
    const asked = [controller.requestHint(), controller.requestHint()];
    expect(controller.state).toMatchObject({ hint: "pending", canHint: false });
    await answer("h8");
    await Promise.all(asked);
    expect(requests.map(({ computer }) => computer)).toEqual([{}]);
    expect(controller.state.hint).toBe(point("h8"));
    controller.play(point("a1"));
    expect(controller.state.hint).toBeUndefined();
  });

  test("a hint that comes after a move is dropped", async () => {
    const { controller, answer } = setUp({ players: TWO_PEOPLE });
    const asked = controller.requestHint();
    controller.play(point("a1"));
    await answer("h8");
    await asked;
    expect(controller.state).toMatchObject({ hint: undefined, canHint: true });
  });

  test("a failed hint rejects, and can be asked for again", async () => {
    const { controller, fail } = setUp();
    const asked = controller.requestHint().catch((error) => error.message);
    await fail(new Error("no worker"));
    expect([await asked, controller.state.canHint]).toEqual(["no worker", true]);
  });

  test.each([
    ["in the computer's turn", { moves: "h8" }, "NOT_YOUR_TURN"],
    ["after the end", { moves: FIVE }, "GAME_OVER"],
  ])("there is none %s", async (_, saved, code) => {
    const { controller } = setUp(saved);
    await expect(controller.requestHint()).rejects.toMatchObject({ code });
    expect(controller.state).toMatchObject({ hint: undefined, canHint: false });
  });
});

describe("settings", () => {
  test("a new game keeps the players, the size and the rule, and takes the next seed", () => {
    const { controller, created, changes } = setUp(
      { record: { ...NEW_GAME.record, size: 9, rule: "caro" } },
      { seed: 7, first: "white" },
    );
    controller.newGame();
    controller.newGame();
    expect(controller.state).toMatchObject({
      record: { size: 9, rule: "caro", first: "white" },
      players: NEW_GAME.players,
    });
    expect(created.map(({ seed }) => seed)).toEqual([7, 8, 9]);
    expect(changes.map(({ type }) => type)).toEqual(["replace", "replace"]);
  });

  test("without a seed, only the two classic players repeat themselves", () => {
    const players = { black: { name: "wintable" }, white: { name: "minimax" } };
    const { created } = setUp({ players, paused: true });
    expect(created.map(({ seed }) => typeof seed)).toEqual(["undefined", "number"]);
  });
});

describe("opening rules", () => {
  /** The computer always swaps, and otherwise takes the first action. */
  const swapper = {
    name: "swapper",
    chooseMove: (game) => game.legalMoves()[0],
    chooseAction: ({ turn }) => turn.actions[turn.type === "swap" ? 1 : 0],
  };
  const start = (saved, options) =>
    new GameController(saved, { createPlayer: () => swapper, ...options });
  const newGame = (openingRule) => ({ ...NEW_GAME, ...savedPlay(new OpeningPhase(openingRule)) });
  const plain = ({ record, undone, opening, players }) =>
    JSON.parse(JSON.stringify({ record, undone, opening, players }));

  test("players and names follow a swap, and a new game gives the first colours back", async () => {
    const game = newGame("swap2");
    const controller = start(game);
    for (const name of ["h8", "h9", "i9"]) controller.play(point(name));
    await settled();
    expect(controller.state).toMatchObject({ players: { white: HUMAN }, toAct: "white" });
    expect(namedRecord(controller.state).names).toEqual({
      black: "engine level 5",
      white: "human",
    });

    controller.undo();
    expect(controller.state).toMatchObject({ players: NEW_GAME.players });
    controller.redo();
    controller.newGame();
    expect(plain(controller.state)).toEqual(plain(game));
  });

  test("a hint may be a decision", async () => {
    const controller = start({ ...newGame("swap"), players: TWO_PEOPLE });
    for (const name of ["h8", "h9", "i9"]) controller.play(point(name));
    await controller.requestHint();
    expect(controller.state).toMatchObject({ hint: undefined, hintedDecision: { type: "swap" } });
  });

  test.each(OPENING_RULES.slice(1))(
    "%s goes on alike after a reload at each step",
    async (name) => {
      const random = new Random(1);
      const kept = start(newGame(name));
      for (let step = 0; step < 60; step++) {
        const reloaded = start({ ...NEW_GAME, ...plain(kept.state) });
        const { phase, position, status } = kept.state;
        const actions = phase.turn?.actions ?? [
          { type: "place", point: position.legalMoves().at(-1) },
        ];
        const [kind, action] = [random.below(5), actions[random.below(actions.length)]];
        for (const controller of [kept, reloaded]) {
          if (kind < 2 || status !== "playing") controller.undo();
          else if (kind === 2) controller.redo();
          else controller.act(action);
        }
        await settled();
        expect(plain(reloaded.state)).toEqual(plain(kept.state));
      }
    },
  );
});
