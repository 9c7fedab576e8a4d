import { once } from "node:events";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game, readTrees } from "@queenstone/core/gomoku";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { inTerminal } from "./pseudo-terminal.js";
import { run, start } from "./run.js";

const review = (line, options) => run(`gomoku review --nodes 3000 ${line}`, options);
const movesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const treesIn = (...path) => [...readTrees(readFileSync(join(...path)))];

/** Both sides have an open three. Black, to move, ignores its own, and white then wins. */
const THROWN = "h8h3i8i3j8j3a15k3g3l3";
const ANNOTATED = `(;GM[4]SZ[15]PB[Ann\x1b[31m]EV[Cup]XY[kept]C[A classic.];B[hh];W[hm];B[ih];W[im];B[jh];W[jm]
  (;B[aa]C[Oops.]TR[hh];W[km];B[gm];W[lm])(;B[oo]C[Also bad.]))`;

test("a missed win that loses the game is named, with the winning move", () => {
  const result = review(`${THROWN} --json`);
  const moves = movesOf(result);
  expect([result.status, result.stderr, moves.map(({ played }) => played).join("")]).toEqual([
    0,
    "",
    THROWN,
  ]);
  expect(moves[6]).toMatchObject({
    ...{ game: 1, move: 7, played: "a15", best: expect.stringMatching(/^[gk]8$/), winIn: 3 },
    ...{ before: 1, after: 0, cost: 1, verdict: "losing", missedWin: true },
  });
  expect(review(THROWN).stdout).toMatch(
    /7 {2}X a15 +100% +0% +100 {2}[gk]8 +losing, missed win\n.*Black lost the game at move 7 \(a15\)/s,
  );
});

test("stones that took no time are not blamed, unless --placed says otherwise", () => {
  const stones = ["8,8", "8,13", "9,8", "9,13", "10,8", "10,13", "1,1", "11,13", "7,13", "12,13"];
  const lines = stones.map((stone, index) => `${stone},${index < 7 ? 0 : 900}`);
  const input = ["Piskvorky 15x15, 11:11, 0", ...lines, "a.zip", "b.zip", "-1", "1,Renju", ""].join(
    "\r\n",
  );
  const moves = movesOf(review("- --json", { input }));
  expect(moves.map(({ placed }) => placed)).toEqual(stones.map((_, index) => index < 7));
  expect(moves.filter(({ blamed }) => blamed)).toEqual([]);
  expect(movesOf(review("- --json --placed 6", { input }))[6].verdict).toBe("losing");
});

test("the stones of a recorded opening rule are placed", () => {
  const placedIn = (result) => movesOf(result).filter(({ placed }) => placed).length;
  expect(placedIn(review("- --json", { input: ANNOTATED.replace("EV", "RU[Swap]EV") }))).toBe(3);
});

test("set-up stones are no moves", () => {
  const moves = movesOf(
    review("o1 --setup-black a2a3a4a5 --setup-white h8i8j8k8 --turn black --json"),
  );
  expect(moves).toMatchObject([
    { move: 1, colour: "black", best: expect.stringMatching(/^a[16]$/), missedWin: true },
  ]);
});

test("--sgf keeps what the source had, adds a line that wins, and can be reviewed again", () => {
  const cwd = scratchFolder();
  const { status, stdout } = review("- --sgf a.sgf", { cwd, input: ANNOTATED });
  expect([status, stdout.includes("\x1b")]).toEqual([0, false]);
  const [tree] = treesIn(cwd, "a.sgf");
  const blunder = tree.mainLine()[7];
  const [, old, better] = blunder.parent.children;
  expect(tree.details.event).toBe("Cup");
  expect(tree.root.properties).toContainEqual({ id: "XY", values: ["kept"] });
  expect(tree.root.comment).toMatch(/^A classic\.\nQueenstone: .*lost the game at move 7/);
  expect(blunder.comment).toMatch(/^Oops\.\nQueenstone: .*The game was lost here/);
  expect([blunder.marks.length, old.comment]).toEqual([1, "Also bad."]);
  expect(Game.replay(tree.toRecord(better.firstChild.firstChild)).status).toBe("black");
  expect(review("a.sgf --sgf -", { cwd }).stdout).toBe(readFileSync(join(cwd, "a.sgf"), "utf8"));
});

test("--sgf replaces a file only with --force, and never the source", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.sgf"), ANNOTATED);
  expect(review("h8 --sgf a.sgf", { cwd })).toMatchObject({ status: 2, stdout: "" });
  expect(review("a.sgf --sgf ./a.sgf --force", { cwd })).toMatchObject({ status: 2, stdout: "" });
  expect(readFileSync(join(cwd, "a.sgf"), "utf8")).toBe(ANNOTATED);
  expect(review("h8 --sgf a.sgf --force", { cwd }).status).toBe(0);
  expect(treesIn(cwd, "a.sgf")[0].mainLine()).toHaveLength(2);
});

test.each(["review - --nodes 100 --sgf", "convert - --to sgf --out"])(
  "%s refuses to replace the file on its standard input",
  (line) => {
    const cwd = scratchFolder();
    for (const name of ["a.sgf", "b.sgf"]) writeFileSync(join(cwd, name), ANNOTATED.repeat(2));
    const statuses = ["a.sgf", "b.sgf"].map((name) => {
      const input = openSync(join(cwd, "a.sgf"));
      const { status } = run(`gomoku ${line} ${name} --game 1 --force`, { cwd, stdio: [input] });
      closeSync(input);
      return status;
    });
    expect(statuses).toEqual([2, 0]);
    expect([treesIn(cwd, "a.sgf").length, treesIn(cwd, "b.sgf").length]).toEqual([2, 1]);
  },
);

test("a loss without a proof is only probable", () => {
  const { stdout } = review("h8i9h9a1 --rule renju");
  expect(stdout).toMatch(/was probably lost here.*White probably lost the game at move 4/s);
});

test("a move in a position that is proved lost is not called good", () => {
  expect(review("h8a1i8a3j8a5k8o15l8").stdout).toMatch(/8 {2}O o15 +0% +0% .* lost anyway\n/);
});

test("a collection goes on past a damaged game", () => {
  const cwd = scratchFolder();
  const input = "(;GM[4];B[hh])(;GM[4];B[hh];W[hh])(;GM[4];B[aa];B[bb])(;GM[4]SZ[9];B[aa];W[bb])";
  const result = review("- --json --sgf a.sgf", { cwd, input });
  expect(movesOf(result).map(({ game, played }) => `${game} ${played}`)).toEqual([
    "1 h8",
    "4 a9",
    "4 b8",
  ]);
  expect([result.status, result.stderr.match(/game \d/g)]).toEqual([2, ["game 2", "game 3"]]);
  expect(treesIn(cwd, "a.sgf").at(-1).size).toBe(9);
});

test.each([
  ["h8 --placed -1", 2],
  ["h8 --sgf - --json", 2],
  ["h8 --sgf missing/a.sgf", 2],
  ["h8h8 --sgf a.sgf", 2],
  ["--setup-black h8 --sgf a.sgf", 1],
])("%s is refused in one line, and leaves no file", (line, expected) => {
  const cwd = scratchFolder();
  const { status, stdout, stderr } = review(line, { cwd });
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([expected, "", 1]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a terminal shows progress, and Ctrl-C prints and saves the end of the game", async () => {
  const terminal = inTerminal("gomoku review h8h3i8i3j8j3a15k3g3l3 --time 600000 --sgf a.sgf");
  await terminal.shows(/game 1, ([3-9]|10) of 11 positions/);
  terminal.type("\x03");
  expect(await terminal.exited).toBe(130);
  await terminal.shows(/10 {2}O l3.*was stopped at move.*interrupted/s);
  expect(treesIn(terminal.cwd, "a.sgf")[0].mainLine()).toHaveLength(11);
});

test("a review that Ctrl-C cuts short replaces no file, even with --force", async () => {
  const line = "gomoku review h8h3i8i3j8j3a15k3g3l3 --time 600000 --sgf a.sgf --force";
  const terminal = inTerminal(line);
  const path = join(terminal.cwd, "a.sgf");
  writeFileSync(path, ANNOTATED);
  await terminal.shows(/game 1, ([3-9]|10) of 11 positions/);
  terminal.type("\x03");
  expect(await terminal.exited).toBe(130);
  await terminal.shows(/was stopped at move.*a\.sgf was left as it was/s);
  expect([readdirSync(terminal.cwd), readFileSync(path, "utf8")]).toEqual([["a.sgf"], ANNOTATED]);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C saves the review although it also ends the report's reader",
  async () => {
    const cwd = scratchFolder();
    const child = start("gomoku review - --time 600000 --sgf a.sgf", { cwd });
    let errors = "";
    child.stderr.on("data", (data) => (errors += data));
    // The first game needs no search, and the second would take minutes.
    child.stdin.end("(;GM[4]SZ[5]AB[aa][ba][ca][da];B[ea])(;GM[4];B[hh];W[ii])");
    await once(child.stdout, "data");
    child.stdout.destroy();
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    expect(errors).toContain("a.sgf holds what was reviewed");
    expect(treesIn(cwd, "a.sgf")[0].size).toBe(5);
  },
);

test.each([
  ["quietly", "--json", 0, /^$/],
  [
    "with a line about the file that it did not save",
    "--sgf a.sgf",
    2,
    /^.*a\.sgf was not saved.*\n$/,
  ],
])("a closed pipe ends it %s, and leaves no part of a file", async (_, flags, status, message) => {
  const cwd = scratchFolder();
  const child = start(`gomoku review - --nodes 100 ${flags}`, { cwd });
  let errors = "";
  child.stderr.on("data", (data) => (errors += data));
  child.stdin.end(ANNOTATED.repeat(300));
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [code] = await once(child, "close");
  expect([code, errors, readdirSync(cwd)]).toEqual([status, expect.stringMatching(message), []]);
});

test.each(["match", "tournament"])("the opening that a %s handed out is not judged", (command) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "o.txt"), "h8a1i8a15");
  run(`gomoku ${command} wintable random --games 1 --openings o.txt --seed 1 --sgf g.sgf`, { cwd });
  const placed = movesOf(review("g.sgf --json", { cwd })).filter((move) => move.placed);
  expect(placed.map(({ played }) => played)).toEqual(["h8", "a1", "i8", "a15"]);
});
