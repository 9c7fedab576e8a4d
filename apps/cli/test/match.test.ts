import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatMoves, Game, readRecords } from "@queenstone/core/gomoku";
import { expect, test, vi } from "vitest";
import { isRunning, MOCK_ENGINE, pidsIn } from "../../../tests/helpers/processes.js";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { PBRAIN, run, start } from "./run.js";

const mock = (...words) => [MOCK_ENGINE, ...words].map((word) => `"${word}"`).join(" ");
const match = (a, b, flags, cwd) => run(["gomoku", "match", a, b, ...flags.split(" ")], { cwd });
const gamesIn = (file) => [...readRecords(readFileSync(file))];

test("each opening is played with both colours, and the games bear the score out", () => {
  const cwd = scratchFolder();
  const { stdout, status } = match(
    "engine:6",
    "wintable",
    "--games 6 --concurrency 2 --sgf g.sgf --json",
    cwd,
  );
  expect(status).toBe(0);
  const games = gamesIn(join(cwd, "g.sgf"));
  const won = games.filter((game) => game.names[Game.replay(game).status] === "engine:6");
  expect(JSON.parse(stdout)).toMatchObject({ wins: won.length, games: 6, forfeits: [] });
  expect(won.length).toBeGreaterThanOrEqual(5);
  const pairings = games.map(({ moves, names }) => `${moves.slice(0, 3)} ${names.black}`);
  expect([
    new Set(pairings).size,
    new Set(pairings.map((pairing) => pairing.split(" ")[0])).size,
  ]).toEqual([6, 3]);
});

test("a seed repeats a match, however many games run at once", () => {
  const [one, three] = [1, 3].map(
    (k) => match("engine:4", "engine:3", `--seed 5 --concurrency ${k} --time 9000`).stdout,
  );
  expect(one).toMatch(/20 games: \d+ won/);
  expect(three).toBe(one);
});

test("a game clock reaches a program, and each player may have its own", () => {
  const cwd = scratchFolder();
  const flags = "--games 2 --clock 300+5 --player-clock 2=60000 --tolerance 60000 --log l.txt";
  const { stdout } = match("engine", mock("none"), flags, cwd);
  expect(stdout).toMatch(
    /engine: 300 ms a game \+ 5 ms a move\n.*: 60000 ms a game\n2 games: 2 won/,
  );
  expect(readFileSync(join(cwd, "l.txt"), "utf8")).toContain("< INFO timeout_match 60000\n");
});

test.each([
  ["--clock 1:30", "such as 10000 or 10000+100"],
  ["--clock 0+5", "from 1 to"],
  ["--player-time 800", "such as 2=800"],
  ["--player-clock 3=800", "there is no player 3"],
])("%s is refused", (flags, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(match("random", "random", flags)).toMatchObject({ status: 2, stderr });
});

test("our own engine plays through the protocol, and the log shows how", () => {
  const cwd = scratchFolder();
  const flags = "--games 2 --time 40 --tolerance 9000 --rule renju --size 20 --log l.txt --json";
  const { stdout } = match(PBRAIN, mock("suggest"), flags, cwd);
  expect(JSON.parse(stdout)).toMatchObject({ wins: 2, rule: "renju", size: 20, forfeits: [] });
  expect(readFileSync(join(cwd, "l.txt"), "utf8")).toMatch(
    /game 2 pbrain-queenstone.js < INFO rule 4\n/,
  );
});

test.each([
  ["crash", "exited with status 3: out of luck", "forfeit"],
  ["throw", "exited with status 1: Error: no weights", "forfeit"],
  ["hang", "did not answer its turn within 1510 ms", "time"],
  ["chatter", "did not answer its turn within 1510 ms", "time"],
  ["occupied", "which is occupied", "forfeit"],
  ["off", "played 99,0, which is off the board", "forfeit"],
  ["garbage", '1510 ms, but said "\\u001b[2Jhello"', "time"],
  ["refuse", "said: ERROR unsupported size", "forfeit"],
])("%s forfeits the game, and leaves no process", async (fault, cause, reason) => {
  const cwd = scratchFolder();
  const flags = "--games 2 --concurrency 2 --time 10 --tolerance 1500 --sgf g.sgf --json";
  const { stdout, status } = match("random", mock(fault, "pids"), flags, cwd);
  const forfeit = expect.objectContaining({ reason: expect.stringContaining(cause) });
  expect(JSON.parse(stdout)).toMatchObject({ wins: 2, forfeits: [forfeit, forfeit] });
  expect([status, gamesIn(join(cwd, "g.sgf"))[0].result.reason]).toEqual([0, reason]);
  await vi.waitFor(() => expect(pidsIn(join(cwd, "pids")).filter(isRunning)).toEqual([]), 10_000);
});

test.skipIf(process.platform === "win32")("Ctrl-C ends the engines too", async () => {
  const pids = join(scratchFolder(), "pids");
  const child = start(["gomoku", "match", mock("hang", pids), "engine", "--time", "60000"]);
  await vi.waitFor(() => expect(pidsIn(pids)).toHaveLength(2), 30_000);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  await vi.waitFor(() => expect(pidsIn(pids).filter(isRunning)).toEqual([]), 10_000);
});

test("a program's own words cannot steer the terminal", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "rude.js"), 'console.error("\\x1b[2Jbye"); process.exit(1);');
  const { stdout } = match("random", "rude.js", "--games 1 --sgf g.sgf", cwd);
  expect(stdout).toContain("Forfeit in game 1: rude.js exited with status 1: \ufffd[2Jbye");
  expect(gamesIn(join(cwd, "g.sgf"))[0].comments.at(-1)).toBe(
    "opening move. White exited with status 1: \ufffd[2Jbye",
  );
});

test("games that only repeat are pointed out", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "o"), "h8i9j10");
  const { stdout } = match(
    mock("suggest"),
    mock("none"),
    "--openings o --games 6 --tolerance 9000",
    cwd,
  );
  expect(stdout).toContain("4 games repeated an earlier one");
});

test("a sequential test stops once it is sure", () => {
  const { games, sprt } = JSON.parse(match("engine:6", "random", "--sprt 0,50 --json").stdout);
  expect(sprt.accepted).toBe("elo1");
  expect(games).toBeLessThan(40);
});

test.each([
  ["lines", "h8\nh8i9\n"],
  ["UTF-16 with comments", Buffer.from("\ufeff# ours\r\nH8\r\n\r\nh8, i9 # two\r\n", "utf16le")],
  ["offsets", "0,0\n0,0, 1,-1\n"],
  ["SGF", "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh];W[ig])"],
])("it reads openings as %s", (_, content) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "o"), content);
  match(mock("crash"), mock("crash"), "--openings o --games 6 --concurrency 1 --sgf g.sgf", cwd);
  const starts = gamesIn(join(cwd, "g.sgf")).map(({ moves }) => formatMoves(moves, 15));
  expect(starts).toEqual(["h8", "h8", "h8i9", "h8i9", "h8", "h8"]);
});

test.each([
  ["engnie", "--games 2", "neither a player"],
  ["engine:11", "--games 2", "from 1 to 10"],
  ["random:2", "--games 2", "has no levels"],
  ['"open', "--games 2", "quote is not closed"],
  ["engine", "--sprt 5,0", "the lower first"],
  ["engine", "--sgf kept", "kept exists"],
  ["engine", "--openings kept", "kept: line 2: move 2: h8 already holds"],
  ["engine", "--sgf new --log new", "two purposes"],
  ["engine", "--sgf new --log kept", "kept exists"],
  ["engine", "--sgf no/such/folder", "cannot write"],
])("%s %s is refused in one line", (player, flags, cause) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "kept"), "h8\nh8h8\n");
  const { status, stderr, stdout } = match(player, "random", flags, cwd);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toContain(cause);
  expect([readFileSync(join(cwd, "kept"), "utf8"), existsSync(join(cwd, "new"))]).toEqual([
    "h8\nh8h8\n",
    false,
  ]);
});

test("--threads reaches programs, and --player-threads replaces it for one player", () => {
  const cwd = scratchFolder();
  const flags = "--games 1 --size 7 --time 30 --threads 3 --player-threads 1=2 --log l --sgf g.sgf";
  expect(match("engine", `"${PBRAIN}"`, flags, cwd).status).toBe(0);
  expect(readFileSync(join(cwd, "l"), "utf8")).toContain("INFO thread_num 3");
  expect(Object.values(gamesIn(join(cwd, "g.sgf"))[0].names).sort()).toEqual([
    "engine on 2 threads",
    expect.stringMatching(/^pbrain.* on 3 threads$/),
  ]);
  expect(match("engine", "engine", "--player-threads 3=2").stderr).toContain("no player 3");
});
