import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { inTerminal } from "./pseudo-terminal.js";
import { run } from "./run.js";

const [UP, RIGHT, ESCAPE, CTRL_C] = ["\x1b[A", "\x1b[C", "\x1b", "\x03"];
const typed = (moves) => `${moves.replaceAll(" ", "\r")}\r`;
const savedMoves = ({ cwd }) => JSON.parse(run("gomoku judge g.sgf --json", { cwd }).stdout).moves;

async function begin(flags, env) {
  const terminal = inTerminal(`gomoku play ${flags}`, env);
  await terminal.shows(/a b c d e/);
  return terminal;
}

async function expectRestored(terminal) {
  await terminal.shows("Saved to g.sgf");
  expect(terminal.screen.buffer.active.type).toBe("normal");
  expect(terminal.screen.modes).toMatchObject({ mouseTrackingMode: "none", wraparoundMode: true });
}

test("keys, typed points and clicks all place stones", async () => {
  const terminal = await begin("--white human --save g.sgf");
  await terminal.shows(/WASD.*Esc.*Black to move/s);
  terminal.type(`\rwwd ${UP}${RIGHT}\rsaa\r${typed("d4 A15 o1")}`);
  await terminal.shows("Last o1");
  terminal.click("c", 12);
  terminal.click("c", 12);
  await terminal.shows(/Moves 8 +Last c12/);
  terminal.type(typed("p8"));
  await terminal.shows("off the 15x15 board");
  terminal.type(typed("h8"));
  await terminal.shows("h8 already holds a black stone");
  expect(savedMoves(terminal)).toBe("h8i10j11h10d4a15o1c12");
});

test("an erased point is not played", async () => {
  const terminal = await begin("--white human");
  terminal.type("c3");
  await terminal.shows("Cursor c3");
  terminal.type("\x7f\x7f\r");
  await terminal.shows("Last h8");
});

test("the five flashes, and another game is offered", async () => {
  const terminal = await begin("--white human --save g.sgf");
  terminal.type(typed("a1 a2 b1 b2 c1 c2 d1 d2 e1"));
  await terminal.shows(/Black wins after 9 moves.*again\? \(Y\/N\)/);
  await terminal.shows("* * * *(*)");
  await terminal.shows("● ● ● ●(●)");
  terminal.type("z");
  await terminal.shows(/Moves 8.*Black to move/s);
  terminal.type("\t");
  await terminal.shows("Hint: e1");
  terminal.type("\ry");
  await terminal.shows("Moves 0");
  terminal.type("\r!y");
  await terminal.shows("white resigned");
  terminal.type("n");
  expect(await terminal.exited).toBe(0);
  expect(savedMoves(terminal)).toBe("a1a2b1b2c1c2d1d2e1");
});

test("keys work while the computer thinks, but place nothing", async () => {
  const terminal = await begin("--level 10 --save g.sgf");
  terminal.type("\rwwww\r");
  await terminal.shows(/Moves 2.*Cursor h12.*Black to move/s);
  terminal.type("\rz");
  await terminal.shows(/Moves 2 .*Black to move/s);
  terminal.type(ESCAPE);
  expect(await terminal.exited).toBe(0);
  await expectRestored(terminal);
  expect(savedMoves(terminal)).toMatch(/^h8[a-o]\d+$/);
});

test("renju's forbidden points are marked and refused, without colour too", async () => {
  const terminal = await begin("--white human --rule renju", { NO_COLOR: "1" });
  terminal.type(typed("f8 a1 g8 a2 h6 a3 h7 o1 h8"));
  await terminal.shows(/X X\[#\].*h8 is forbidden for black: double three/s);
  expect(terminal.screen.buffer.active.getLine(5).getCell(9).isBgDefault()).toBe(true);
});

test("a resize redraws, and clicks still land", async () => {
  const terminal = await begin("--white human --size 22 --save g.sgf");
  await terminal.shows(/22 .* 1 .*Black to move/s);
  terminal.resize(30, 10);
  await terminal.shows("Make the terminal at least");
  terminal.type(typed("a2"));
  await setTimeout(500);
  terminal.resize(120, 40);
  await terminal.shows("Black to move");
  terminal.click("v", 1);
  await terminal.shows(/Moves 1 +Last v1/);
});

test("help opens and closes, and a failed save stays in view", async () => {
  const terminal = await begin("--white human --save no/g.sgf");
  terminal.type("?");
  await terminal.shows("Press any key");
  terminal.type("\r\rd\r");
  await terminal.shows(/Moves 2.*Not saved/s);
});

test("Ctrl-C restores the terminal", async () => {
  const terminal = await begin("--save g.sgf");
  terminal.type(`\r${CTRL_C}`);
  expect(await terminal.exited).toBe(130);
  await expectRestored(terminal);
});

// Windows has no signals to catch.
test.runIf(process.platform !== "win32")("SIGTERM restores the terminal", async () => {
  const terminal = await begin("--black wintable --save g.sgf");
  await terminal.shows(/Moves [1-9]/);
  terminal.kill("SIGTERM");
  expect(await terminal.exited).toBe(143);
  await expectRestored(terminal);
});

test("--plain keeps to lines on a terminal, and ends at end of input", async () => {
  const terminal = await begin("--plain --size 9 --save g.sgf");
  terminal.type("e5\r");
  await terminal.shows(/2\. White.*to move:/s);
  terminal.type("\x04");
  expect(await terminal.exited).toBe(0);
  await expectRestored(terminal);
});

test("a long count shows its progress, and Ctrl-C wipes it", async () => {
  const terminal = inTerminal("queens count 17 --impl backtrack --threads 1");
  await terminal.shows(/░ +\d+% .* left/);
  terminal.type(CTRL_C);
  expect(await terminal.exited).toBe(130);
  await terminal.shows(/^queenstone: interrupted\s*$/);
});
