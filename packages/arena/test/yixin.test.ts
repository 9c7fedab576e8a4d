// Yixin-Board's buttons, with the commands in the order in which it sends them. Its points are row,column.
import { availableParallelism } from "node:os";
import { Game, OpeningPhase, parsePoint } from "@queenstone/core/gomoku";
import { analyze, MAX_THREADS } from "@queenstone/wasm/engine";
import { expect, test } from "vitest";
import { serveEngine, servePlayer } from "../src/server/index.js";
import { connect, converse, ERROR, MOVE } from "./manager.js";

const QUICK = "INFO max_node 20000";
const talk = (...lines) => converse(serveEngine, ...lines);
const rc = (name) => `${Math.floor(parsePoint(name, 15) / 15)},${parsePoint(name, 15) % 15}`;
const namesIn = (moves) => moves.match(/[a-z]\d+/g) ?? [];
const list = (command, moves) => [command, ...namesIn(moves).map(rc), "done"];
const position = (moves, command = "yxboard") => [
  "start 15 15",
  command,
  ...namesIn(moves).map((name, i, all) => `${rc(name)},${1 + ((all.length - i) % 2)}`),
  "done",
];
const pointOf = (text) => {
  const [, row, column] = /(\d+)[ ,](\d+)$/.exec(text).map(Number);
  return 15 * row + column;
};
const served = (choose) => (streams) =>
  servePlayer({ name: "mine", chooseMove: () => 0, chooseAction: choose }, streams);

test("a blocked point is not played until it is freed, and outlasts START", async () => {
  const openFour = position("h8a1i8a3j8a5k8a7", "board");
  const answers = await talk(
    ...[QUICK, list("yxblock", "g8"), openFour, list("yxblock", "l8"), list("yxblockundo", "g8")],
    ...[openFour, list("yxblock", "g8"), "yxblockreset", list("yxblock", "g8"), openFour],
  );
  expect(answers).toEqual(["OK", rc("l8"), "OK", rc("g8"), "OK", rc("l8")]);
});

test("when every winning move is blocked, it chooses the best of the rest", async () => {
  // White has a four too, so only a5 does not lose. The blocked points are no walls.
  const fours = position("h8a1i8a2j8a3k8a4", "board");
  expect(await talk(QUICK, list("yxblock", "g8l8"), fours)).toEqual(["OK", rc("a5")]);
});

test("it answers even if the only defence is blocked, but not if all points are", async () => {
  const [, move] = await talk(QUICK, list("yxblock", "l8"), position("h8g8i8a1j8a3k8", "board"));
  expect(move).toEqual(MOVE);
  expect(move).not.toBe(rc("l8"));
  const all = Array.from({ length: 25 }, (_, i) => `${i % 5},${Math.floor(i / 5)}`);
  const answers = await talk("yxblock", "7", "done", "yxblock", all, "done", "start 5 5", "begin");
  expect(answers).toEqual([ERROR("not a point"), "OK", ERROR("every empty point")]);
});

test.each([
  ["one", 0, "h8i9i7g9"],
  ["one", -200, "h8i9i7g9"],
  ["two", 0, "h8i9i7g9"],
  ["two", 200, "h8i9i7g9"],
  // Black is so far ahead that its stone must be one of its worst.
  ["two", 0, ""],
])("yxbalance%s %i comes near that score after '%s'", async (kind, goal, moves) => {
  const [, answer] = await talk(
    "INFO max_node 300000",
    position(moves),
    `yxbalance${kind} ${goal}`,
  );
  const added = answer.split(" ").map(pointOf);
  expect(added).toHaveLength(kind === "one" ? 1 : 2);
  const game = new Game();
  for (const move of [...namesIn(moves), ...added]) game.play(move);
  // One search's score swings in a sharp position, so the median of three judges the answer.
  const scores = [3000, 10_000, 30_000].map((nodes) => analyze(game, { nodes }).score);
  const [, score] = scores.sort((a, b) => a - b);
  expect(Math.abs((kind === "one" ? -score : score) - goal)).toBeLessThan(120);
});

test("YXSTOP gets a move out of an endless balance", async () => {
  const { send, next, served } = connect(serveEngine);
  send("INFO timeout_turn 2000000000", position("h8i9"), "yxbalanceone 0");
  expect(await next()).toBe("OK");
  send("yxstop");
  expect([await next(), await next()]).toEqual([
    expect.stringMatching(/^MESSAGE .* -?\d+ line/),
    MOVE,
  ]);
  send("END");
  await served;
});

test("Swap2: it lays three stones before any START, and takes the stronger side", async () => {
  const answers = await talk(
    ...["INFO timeout_turn 300", "yxswap2step1"],
    ...["h8a1i8", "a1h8o15", "h8i9"].flatMap((moves) => [position(moves), "yxswap2step2"]),
    ...["h8a1i8a15h9", "a1h8o15i8a15"].flatMap((moves) => [position(moves), "yxswap2step3"]),
  );
  expect(answers.filter((line) => line !== "OK")).toEqual([
    ...[1, 2, 3].map((k) => expect.stringMatching(`^MESSAGE SWAP2 MOVE${k} \\d+ \\d+$`)),
    ...["MESSAGE SWAP2 SWAP1 YES", "MESSAGE SWAP2 SWAP1 NO", ERROR("3 stones, not 2")],
    ...["MESSAGE SWAP2 SWAP2 YES", "MESSAGE SWAP2 SWAP2 NO"],
  ]);
});

test("Soosyrv: its stones and offers are legal, and it keeps black's worst offer", async () => {
  const start = ["INFO rule 2", "INFO timeout_turn 300"];
  const opening = new OpeningPhase("soosyrv8");
  for (const line of await talk(start, "yxsoosorvstep1")) opening.play(pointOf(line));
  expect(opening.turn.type).toBe("swap");

  const [swap, fourth, second, refresh, ...rest] = await talk(
    ...[start, list("yxsoosorvstep2", "h8h9i9"), list("yxsoosorvstep3", "h8h9i9")],
    ...[list("yxsoosorvstep4 1", "h8h9i9a1"), list("yxsoosorvstep5 3", "h8h9i9g7")],
    list("yxsoosorvstep6", "h8h9i9g7i8a1i7"),
  );
  expect([swap, fourth, second, refresh, ...rest.slice(3)]).toEqual([
    expect.stringMatching(/^MESSAGE SOOSORV SWAP1 (YES|NO)$/),
    expect.stringMatching(/^MESSAGE SOOSORV MOVE4 \d+ \d+ [1-8]$/),
    ...["SWAP2 NO", "MOVE5 REFRESH", "MOVE5 DONE", "MOVE5C 14 0"].map(
      (words) => `MESSAGE SOOSORV ${words}`,
    ),
  ]);
  const offering = new OpeningPhase("soosyrv8", { moves: namesIn("h8h9i9g7") });
  offering.act({ type: "declare", count: 3 });
  offering.act({ type: "stay" });
  for (const line of rest.slice(0, 3)) offering.play(pointOf(line));
  expect(offering.turn.type).toBe("choose");
});

test("a served player takes the steps with its own actions, and UNKNOWN is for what it cannot do", async () => {
  const deferring = served(
    ({ turn }) => turn.actions.find(({ type }) => type === "defer") ?? turn.actions[0],
  );
  const unknown = expect.stringMatching(/^UNKNOWN/);
  expect(
    await converse(
      deferring,
      position("h8i9j10"),
      "yxswap2step2",
      list("yxblock", "a1"),
      "yxbalanceone 0",
    ),
  ).toEqual(["OK", "MESSAGE SWAP2 MOVE4 0 0", "MESSAGE SWAP2 MOVE5 0 1", unknown, unknown]);
  expect(await converse(served(undefined), "yxsoosorvstep1")).toEqual([unknown]);
});

test.each(["yxquerydatabaseall", "yxquerydatabaseallt"])("%s finds no entries", async (command) => {
  expect(await talk(list(command, "h8i9"))).toEqual([
    "MESSAGE DATABASE REFRESH",
    "MESSAGE DATABASE DONE",
  ]);
});

test("YXSHOWINFO gives the limits that its settings need, but not for a served player", async () => {
  expect(await talk("yxshowinfo")).toEqual([
    `MESSAGE INFO MAX_THREAD_NUM ${Math.min(availableParallelism(), MAX_THREADS)}`,
    "MESSAGE INFO MAX_HASH_SIZE 20",
  ]);
  expect(await converse(served(undefined), "yxshowinfo")).toEqual([]);
});

test("after YXSHOWINFO, a START with one number names points as Yixin-Board shows them", async () => {
  const { send, next, served } = connect(serveEngine);
  send(QUICK, "yxshowinfo", position("h8g8i8a1j8a3k8a5", "board").with(0, "start 15"), "END");
  const lines = [await next(), await next(), await next(), await next(), await next()];
  expect(lines.slice(2)).toEqual(["OK", expect.stringMatching(/ line l8$/), rc("l8")]);
  await served;
});

test("YXSEARCHDEFEND gets a move", async () => {
  expect(await talk(QUICK, position("h8g8i8a1j8a3k8"), "yxsearchdefend")).toEqual(["OK", rc("l8")]);
});

test.each([
  "yxblockpath",
  "yxquerydatabasetext",
  "yxeditlabeldatabase 7,7 a",
  'yxedittextdatabase "a note"',
  "yxedittvddatabase 2 -1 5 0",
  "yxsetbestmovedatabase",
  "yxclearbestmovedatabase",
  "yxdeletedatabaseone",
  "yxdeletedatabaseall wl",
])("%s gets one UNKNOWN for its whole list", async (command) => {
  expect(await talk(list(command, "h8i9"))).toEqual([expect.stringMatching(/^UNKNOWN/)]);
});

test("an error in INFO does not cost the ban or the position that follows it", async () => {
  const [start, ...openFour] = position("h8a1i8a3j8a5k8a7");
  const lines = [QUICK, start, "INFO thread_num x", list("yxblock", "g8"), openFour];
  const answers = await talk(...lines, "yxnbest 1", "yxnbest 1");
  expect(answers).toEqual(["OK", ERROR("thread_num"), rc("l8")]);
});
