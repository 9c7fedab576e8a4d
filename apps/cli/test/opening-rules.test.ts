import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readOpeningPhase, readTrees } from "@queenstone/core/gomoku";
import { beforeEach, expect, test } from "vitest";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { inTerminal } from "./pseudo-terminal.js";
import { PBRAIN, run } from "./run.js";

let folder;
let options;
beforeEach(() => {
  folder = scratchFolder();
  options = { cwd: folder, env: { ...process.env, XDG_STATE_HOME: join(folder, "state") } };
});

const play = (flags, lines = "") =>
  run(`gomoku play ${flags}`, { ...options, input: lines.replaceAll(" ", "\n") });
const saved = () => readFileSync(join(folder, "g.sgf"), "utf8");

test("two people go through Soosyrv-8, and are told what is wrong", () => {
  const { stdout } = play(
    "--opening-rule Soosõrv-8 --white human --save g.sgf",
    "a1 h8 h9 h7 h6 black h6 9 2 stay g8 i7 g9 a1 g9",
  );
  for (const text of [
    "renju, 15x15, soosyrv8 opening",
    "a1 is not the centre, h8",
    "Black (X), the first player, to place stone 2, a white one, in the central 3x3 square",
    "The opening is Shogetsu (D8)",
    "Answer with one of these words: swap, stay",
    "The second player swaps and takes black",
    "Black (X): human, the second player. White (O): human, the first player.",
    "The first player declares 2 offers",
    "must be from 1 to 8, not 9",
    "i7 is symmetric to the offer g8",
    "a1 is not one of the offers, g8 g9",
    "5. Black g9",
  ]) {
    expect(stdout).toContain(text);
  }
  expect(saved()).toContain("QO[1 soosyrv8 swap 2 stay g8 g9]");
  const verdict = JSON.parse(run("gomoku judge g.sgf --json", options).stdout);
  expect(verdict).toMatchObject({ openingRule: "soosyrv8", offers: ["g8", "g9"] });
  expect(run("gomoku judge g.sgf", options).stdout).toContain("Opening rule: soosyrv8\n");
});

test("a game resumed at every step is saved in place, and ends up the same", () => {
  const steps = "g7 2 swap g9 j8 j8 j9".split(" ");
  const start = "--opening-rule soosyrv8 --opening kagetsu --white human --save g.sgf --force";
  play(start, ["stay", ...steps].join(" "));
  const whole = saved();
  play(start, "stay");
  for (const step of steps) play("--resume g.sgf", step);
  expect(saved()).toBe(whole);
  play("--resume g.sgf", "undo undo undo");
  expect(saved()).toContain("QO[1 soosyrv8 stay 2 swap g9]");
});

test.each(["rif", "yamaguchi", "soosyrv8", "taraguchi10"])("a record resumes under %s", (rule) => {
  for (const offers of ["5A[hg]", ""]) {
    writeFileSync(
      join(folder, "g.sgf"),
      `(;RU[Renju]${offers};B[hh];W[ii];B[ij];W[ee];B[jh];W[dd])`,
    );
    const flags = "--resume g.sgf --save g.sgf --white human";
    expect(play(`${flags} --opening-rule ${rule}`, "a1")).toMatchObject({ status: 0, stderr: "" });
    const whole = saved();
    expect(whole.match(/5A\[\w*\]/)?.[0] ?? "").toBe(offers);
    expect(whole).toContain(`QO[1 ${rule} `);
    play(flags, `${"undo ".repeat(5)}${"redo ".repeat(5)}`);
    expect(readOpeningPhase(readTrees(saved()).next().value).toRecord()).toEqual(
      readOpeningPhase(readTrees(whole).next().value).toRecord(),
    );
  }
});

test("a record resumes under the opening rule that it names, unless its moves break that", () => {
  const resume = (moves) => {
    writeFileSync(join(folder, "g.sgf"), `(;RU[Taraguchi-10]${moves})`);
    return play("--resume g.sgf --save g.sgf --white human", "stay a1");
  };
  expect(resume(";B[hh];W[hg];B[ii]").stdout).toMatch(/a1 is .*central 7x7 square/);
  expect(saved()).toContain("QO[1 taraguchi10 ");
  expect(resume(";B[hh];W[aa]")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("3. Black a1"),
    stderr: expect.stringMatching(/without its opening rule: move 2 does not fit/),
  });
});

test("the computer takes the better side, and keeps it when the game is resumed", () => {
  const { stdout } = play("--opening-rule swap2 --level 3 --save g.sgf", "h8 h9 i9");
  expect(stdout).toContain("Black (X): engine level 3, the second player. White (O): human");
  expect(play("--resume g.sgf", "a1 resign").stdout).toMatch(/5\. Black .*white resigned/s);
  expect(saved()).toContain("PB[engine level 3]PW[human]RE[B+R]");
});

test.each([
  ["--opening-rule long-pro --size 7", "9x9 or more"],
  ["--opening-rule pro --opening D4", "move 3 does not fit pro"],
  ["--opening-rule swap --first white", "black starts on an empty board"],
  ["--opening-rule Soosyrv-5", 'unknown opening rule "Soosyrv-5"; choose from'],
  ["--opening nowhere", "unknown opening"],
])("play %s is refused", (flags, cause) => {
  expect(play(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("saving over a resumed file keeps its variations and annotations", () => {
  const theirs = "(;SZ[15]EV[Cup]C[top];B[hh]C[one](;W[ii]LB[aa:A];B[jj]C[three])(;W[gg]XX[own]))";
  writeFileSync(join(folder, "g.sgf"), theirs);
  const mainLine = () => JSON.parse(run("gomoku judge g.sgf --json", options).stdout).moves;
  for (const [lines, moves] of [
    ["undo undo", "h8"],
    ["g9 a1", "h8g9a1"],
  ]) {
    play("--resume g.sgf --save g.sgf --white human", lines);
    expect(mainLine()).toBe(moves);
    for (const kept of ["EV[Cup]", "C[top]", "C[one]", "LB[aa:A];B[jj]C[three]", "W[gg]XX[own]"]) {
      expect(saved()).toContain(kept);
    }
  }
});

test("a match saves each opening, and our own protocol server plays Swap2 in it", () => {
  const flags = "--opening-rule swap2 --games 2 --time 30 --tolerance 20000 --json";
  const files = ["--sgf", "g.sgf", "--log", "log.txt"];
  const { stdout } = run(
    ["gomoku", "match", PBRAIN, "random", ...flags.split(" "), ...files],
    options,
  );
  expect(JSON.parse(stdout)).toMatchObject({ wins: 2, openingRule: "swap2", forfeits: [] });
  expect(readFileSync(join(folder, "log.txt"), "utf8")).not.toContain("starts again");
  const trees = [...readTrees(saved())];
  expect(trees.map((tree) => readOpeningPhase(tree).openingRule)).toEqual(["swap2", "swap2"]);
});

test("the full screen shows each step, the allowed area and the offers", async () => {
  const game = inTerminal("gomoku play --opening-rule yamaguchi --white human", { NO_COLOR: "1" });
  await game.shows("Black (first player): place stone 1, a black one, on h8.");
  game.type("\r");
  await game.shows(/ 9 {13} \. \. \. {13} 9/);
  game.type("h9\ri9\r");
  await game.shows("yamaguchi, Kagetsu (D4)");
  game.type("2\r");
  await game.shows("White (second player): take black (Y) or stay white (N).");
  game.type("yg7\rg9\rj8\r");
  await game.shows("White (first player): choose black's fifth move from g9 j8.");
  await game.shows(/ \+ 8| \+ \./);
  await game.shows("The second player has black");
  game.click("j", 8);
  await game.shows("Moves 5   Last j8");
});
