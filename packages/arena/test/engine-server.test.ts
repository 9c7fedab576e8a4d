import os from "node:os";
import { setImmediate } from "node:timers/promises";
import { parsePoint } from "@queenstone/core/gomoku";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveEngine, servePlayer } from "../src/server/index.js";
import { hashMbFor, limitsFor, threadsFor } from "../src/server/info.js";
import { connect, converse, ERROR, MOVE } from "./manager.js";

const QUICK = "INFO max_node 2000";
const ENDLESS = ["INFO timeout_turn 2000000000", "START 15", "TURN 7,7"];
const talk = (...lines) => converse(serveEngine, ...lines);

const xy = (name) => `${parsePoint(name, 15) % 15},${Math.floor(parsePoint(name, 15) / 15)}`;
const stonesOf = (moves) => moves.match(/[a-z]\d+/g).map(xy);
/** The engine is to move. */
const board = (moves, command = "BOARD") => [
  command,
  ...stonesOf(moves).map((stone, i, all) => `${stone},${1 + ((all.length - i) % 2)}`),
  "DONE",
];

test("a manager may send everything before it reads, in any case and with any line ends", async () => {
  const lines = [
    "start 15",
    "info timeout_turn 0",
    "INFO folder C:\\x y",
    "info evaluate 1,1",
    "",
    "board",
    "done",
  ];
  expect(await talk(lines.join("\r"))).toEqual(["OK", "7,7"]);
});

test("it blocks a four, given by BOARD or by TURN after TAKEBACK", async () => {
  const four = "h8g8i8a1j8a3k8";
  const again = [`TAKEBACK ${xy("l8")}`, `TAKEBACK ${xy("k8")}`, `TURN ${xy("k8")}`];
  expect(await talk("START 15", board(four), again)).toEqual([
    "OK",
    xy("l8"),
    "OK",
    "OK",
    xy("l8"),
  ]);
});

test("a rule from before START holds, also after RESTART", async () => {
  const fouled = board("h8g6f6g5f7g4h7g3g2a1");
  const [, renju, , again, free] = await talk(
    "INFO rule 4",
    "START 15",
    fouled,
    "RESTART",
    fouled,
    "INFO rule 0",
    fouled,
  );
  expect([renju, again]).not.toContain(xy("g7"));
  expect([renju, again, free]).toEqual([MOVE, MOVE, xy("g7")]);
});

test.each([
  [0, true],
  [1, false],
  [8, true],
  [9, false],
])("under rule %i, an overline wins: %s", async (rule, wins) => {
  const [, move] = await talk(
    "START 15",
    `INFO rule ${rule}`,
    QUICK,
    board("c8a1d8a2e8a3g8a4h8o1"),
  );
  expect(move).toBe(xy(wins ? "f8" : "a5"));
});

test.each([4, 2])("Yixin's board hears of black's fouls under rule %i", async (rule) => {
  const threes = board("g8a1h8a3i9a5i10a7", "yxboard");
  expect(
    await talk(
      "start 15 15",
      `INFO rule ${rule}`,
      threes,
      "yxstop",
      "yxshowforbid",
      "INFO rule 0",
      "yxshowforbid",
    ),
  ).toEqual(["OK", "FORBID 0807.", "FORBID ."]);
});

test("a rectangle and a continuous game's walls are kept to", async () => {
  const row = ["0,0,1", "1,0,1", "2,0,1", "3,0,1"];
  const column = ["0,4,1", "0,3,1", "0,2,1", "0,1,1"];
  const answers = await talk(
    "RECTSTART 9,5",
    QUICK,
    "BEGIN",
    "TURN 0,5",
    "BOARD",
    column,
    "DONE",
    "INFO rule 2",
    "BOARD",
    row,
    "4,0,3",
    "DONE",
  );
  expect(answers).toEqual(["OK", "4,2", ERROR("9x5"), "0,0", MOVE]);
  expect(answers[4]).not.toBe("4,0");
});

test("Yixin-Board's rectangle is columns by rows, and its points are row,column", async () => {
  const { send, next, served } = connect(serveEngine);
  send(
    "start 9 5",
    "board",
    "4,4,1",
    "4,5,1",
    "4,6,1",
    "4,7,1",
    "4,3,2",
    "done",
    "turn 5,0",
    "end",
  );
  expect([await next(), await next(), await next(), await next()]).toEqual([
    "OK",
    expect.stringMatching(/line i1$/),
    "4,8",
    ERROR("9x5"),
  ]);
  await served;
});

test("time_left from before START holds in every game, but an earlier game's does not", async () => {
  const told = [];
  const create = ({ timeMs }) => told.push(timeMs) && { chooseMove: () => 0 };
  const game = ["START 15", "BEGIN"];
  const hurried = ["INFO time_left 500", ...game];
  const serve = (streams) => servePlayer({ name: "mine", create }, streams);
  await converse(serve, "INFO timeout_match 100000", hurried, hurried, game);
  expect(told).toEqual([93, 93, 19_794]);
});

test("it plays on to a full board", async () => {
  const rows = ["11221", "22112", "11221", "22112", "1122."];
  const lines = rows.flatMap((row, y) =>
    [...row].flatMap((field, x) => (field === "." ? [] : `${x},${y},${field}`)),
  );
  expect(await talk("START 5", "BOARD", lines, "DONE", "BEGIN")).toEqual([
    "OK",
    "4,4",
    ERROR("full"),
  ]);
});

test("Swap2: it offers three stones, and takes the stronger side of three or five", async () => {
  const choose = (moves) => ["SWAP2BOARD", ...stonesOf(moves), "DONE"];
  const answers = await talk(
    "START 15",
    "INFO max_node 20000",
    "SWAP2BOARD",
    "DONE",
    choose("h8a1i8"),
    choose("a1h8o15"),
    choose("h8a1i8a15h9"),
    choose("a1h8o15i8a15"),
    choose("h8i9"),
  );
  expect(answers.slice(2)).toEqual(["SWAP", MOVE, "SWAP", MOVE, ERROR("not 2")]);
  expect([...new Set(answers[1].split(" "))]).toEqual([MOVE, MOVE, MOVE]);
});

test("no line ends it, and a refused one changes nothing", async () => {
  const answers = await talk(
    ...["BEGIN", "START 4", "START x", "START 15", QUICK, "\0\x1b?", "x".repeat(100_000), "DONE"],
    ...["TURN 15,0", "TURN 1", "TAKEBACK 3,3", "PLAY 3,3", "TURN 3,3", "BOARD", "1,1,7", "DONE"],
    ...[
      "BOARD",
      "1,1,1",
      "1,1,2",
      "DONE",
      "BOARD",
      "1,1,1",
      "ABOUT",
      "INFO rule 12",
      "INFO x",
      "BEGIN",
    ],
    ...["INFO timeout_turn soon", "BEGIN", "TAKEBACK 3,3"],
  );
  const unknown = expect.stringMatching(/^UNKNOWN .{1,70}$/);
  expect(answers).toEqual([
    ...[ERROR("START first"), ERROR("5 to 22"), ERROR("size"), "OK", unknown, unknown, unknown],
    ...[ERROR("not a point"), ERROR("not a point"), ERROR("no stone"), "3,3", ERROR("already")],
    ...[ERROR("field"), ERROR("already"), ERROR("no DONE"), expect.stringMatching(/^name=/)],
    ...[ERROR("rule 12"), ERROR("soon"), "OK"],
  ]);
});

test("YXSTOP gets a move out of an endless search", async () => {
  const { send, next, served } = connect(serveEngine);
  send(ENDLESS);
  expect(await next()).toBe("OK");
  send("yxstop");
  expect([await next(), await next()]).toEqual([expect.stringMatching(/^MESSAGE /), MOVE]);
  send("END");
  await served;
});

test("a script's END leaves time to answer the searches before it", async () => {
  expect(await talk(ENDLESS, "END", "ABOUT")).toEqual(["OK", MOVE]);
});

test.each([
  [{ timeout_turn: 0 }, 0, 0],
  [{ timeout_turn: 130, timeout_match: 0, time_left: 0 }, 0, 99.7],
  [{ timeout_turn: 130, time_left: 2147483647 }, 60, 39.7],
  [{ timeout_turn: 20 }, 0, 10],
  [{ timeout_turn: 5000, timeout_match: 120000, time_left: -40 }, 0, 0],
  [{ timeout_turn: 5000, timeout_match: 120000, time_left: 1000 }, 0, 192.2],
  [{ timeout_match: 1000 }, 0, 192.2],
  [{ max_node: 5 }, 0, Infinity],
])("with %j and %i ms gone, a move may take %d ms", (info, spent, ms) => {
  expect(limitsFor(info, spent).timeMs).toBeCloseTo(ms);
});

test.each([
  [{}, 32],
  [{ max_memory: 0, timeout_turn: 30000 }, 112],
  [{ max_memory: 100 * 2 ** 20, hash_size: 2 ** 20 }, 10],
  [{ max_memory: 1 }, 1],
])("with %j, the table has %i MB", (info, mb) => {
  expect(hashMbFor(info)).toBe(mb);
});

function withCores(cores) {
  const spy = vi.spyOn(os, "availableParallelism").mockReturnValue(cores);
  onTestFinished(() => spy.mockRestore());
}

test.each([
  [{}, 1, 32],
  [{ thread_num: -1 }, 1, 32],
  [{ thread_num: 4 }, 4, 32],
  [{ thread_num: 100 }, 8, 32],
  [{ thread_num: 8, max_memory: 100 * 2 ** 20 }, 1, 10],
  [{ thread_num: 8, max_memory: 350 * 2 ** 20, timeout_turn: 5000 }, 6, 75],
])("with %j on eight cores, %i threads share %i MB", (info, threads, mb) => {
  withCores(8);
  expect([threadsFor(info), hashMbFor(info)]).toEqual([threads, mb]);
});

test("INFO thread_num holds from the next move on", async () => {
  withCores(2);
  const { send, next, served } = connect(serveEngine);
  async function messageOfMove(...commands) {
    // A real manager's commands come through a pipe, which lets the event loop turn.
    await setImmediate();
    send(...commands, "START 15", "TURN 7,7");
    const [, message, move] = [await next(), await next(), await next()];
    expect(move).toEqual(MOVE);
    return message;
  }
  expect(await messageOfMove("INFO max_node 20000")).not.toContain("threads");
  // The helper joins as soon as it has started.
  while (!(await messageOfMove("INFO thread_num 2")).includes("threads 2"));
  expect(await messageOfMove("INFO thread_num 1")).not.toContain("threads");
  // It also starts if no move has the time for that.
  while (!(await messageOfMove("INFO thread_num 2", "INFO timeout_turn 45")).includes("threads 2"));
  send("END");
  await served;
});
