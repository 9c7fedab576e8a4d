import { expect, test } from "vitest";
import {
  GameTree,
  OpeningPhase,
  placedMovesOf,
  readRecords,
  readTrees,
  writeOpeningPhase,
} from "../src/gomoku/index.js";

const MOVES = ";B[hh];W[hg];B[jf];W[ig];B[gg];W[ii];B[aa];W[ca]";
const inSgf = (text) => placedMovesOf([...readTrees(`(;GM[4]SZ[15]${text})`)][0]);

test.each([
  ["an organiser's five stones", [0, 0, 0, 0, 0, 63992, 0, 5], 5],
  ["a first stone that was charged with the start", [2, 0, 0, 0, 0, 1813, 781], 5],
  ["a game that ended with its opening", [5, 0, 0, 0, 0], 5],
  ["a first move that took thought", [456, 0, 0, 4500], 0],
  ["a file without times", [0, 0, 0, 0, 0, 0], 0],
  ["players who answer at once", [0, 0, 0, 0, 0, 0, 0, 1, 0, 0], 0],
])("times: %s", (_, times, expected) => {
  const lines = times.map((ms, index) => `${index + 1},${1 + 2 * (index % 3)},${ms}`);
  const psq = ["Piskvorky 15x15, 11:11, 0", ...lines, "-1"].join("\r\n");
  expect(placedMovesOf([...readRecords(psq)][0])).toBe(expected);
  expect(placedMovesOf([...readTrees(psq)][0])).toBe(expected);
});

test.each([
  [`RU[renju]${MOVES}`, 0],
  [`RU[Gomoku - Pro]${MOVES}`, 3],
  [`RU[Swap]${MOVES}`, 3],
  [`RU[Swap 2]${MOVES}`, 5],
  ...["RIF", "Yamaguchi", "Soosyrv-8", "Taraguchi-10"].map((name) => [`RU[${name}]${MOVES}`, 5]),
  ["RU[RIF];B[hh];W[hg]", 2],
  ["RU[RIF]AB[hh][jf]AW[hg];W[ig];B[gg];W[ii]", 2],
  [";B[hh]C[opening move];W[hg]C[opening move];B[aa]C[3ms];W[ca]C[opening move]", 2],
])("%s has %i placed moves", (text, expected) => {
  expect(inSgf(text)).toBe(expected);
});

test("offers show one of renju's opening rules", () => {
  const [tree] = readTrees(`(;GM[4]${MOVES})`);
  tree.details = { offers: [200] };
  expect(placedMovesOf(tree)).toBe(5);
});

test.each([
  [["stay"], 3],
  [["defer", "a1", "a3", "swap"], 5],
])("Swap2 after %s has %i placed moves", (steps, expected) => {
  const phase = new OpeningPhase("swap2", { moves: ["h8", "h9", "j10"] });
  for (const step of [...steps, "o1", "o3", "o5"]) {
    if (/\d/.test(step)) phase.play(step);
    else phase.act({ type: step });
  }
  const tree = GameTree.fromRecord(phase.game.toRecord());
  writeOpeningPhase(tree, phase);
  expect([placedMovesOf(phase), placedMovesOf(tree)]).toEqual([expected, expected]);
});
