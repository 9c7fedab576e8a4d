import { expect, test } from "vitest";
import { run } from "./run.js";

const analyze = (line, options) => run(`gomoku analyze ${line}`, options);
const json = (line, options) => JSON.parse(analyze(`${line} --json`, options).stdout);

test("a win is given with its length and its whole line", () => {
  const { best, winIn, pv, ...rest } = json("h8a1i8a3j8a5");
  expect([winIn, pv.length, pv[0]]).toEqual([3, 3, best]);
  expect(JSON.parse(run(`gomoku judge h8a1i8a3j8a5${pv.join("")} --json`).stdout).status).toBe(
    "black",
  );
  expect(Object.keys(rest)).toEqual(expect.arrayContaining(["score", "depth", "nodes", "ms"]));
});

test("the text names the rule and the size, and keeps proved apart from not found", () => {
  const open = analyze("h8i9 --rule renju --size 20 --depth 4 --lines 3").stdout;
  expect(open).toMatch(/^renju, 20x20.*No forced win was found.* 1\. .* 2\. .* 3\. .*Depth 4,/s);
  expect(analyze("h8g6f6g5f7g4h7g3g2a1 --rule renju").stdout).toContain(
    "Proved: white wins within 2 moves",
  );
});

test("a record says who is to move", () => {
  const input = "(;GM[4]SZ[15]AB[aa][ab][ac][ad]AW[ca][cb][cc][cd]PL[W])";
  expect(json("-", { input })).toMatchObject({ toMove: "white", best: "c11", winIn: 1 });
});

test("a finished game is analysed only at an earlier move", () => {
  const game = "a1b1a2b2a3b3a4b4a5";
  expect(analyze(game)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("Black wins"),
  });
  expect(json(`${game} --moves 8`)).toMatchObject({ best: "a5", winIn: 1 });
});

test.each([
  "--depth 0",
  "--depth 101",
  "--lines 33",
  "--time 1e3",
  "--moves 3",
  "--infinite --time 5",
])("%s is refused in one line", (flags) => {
  const { status, stderr } = analyze(`h8i9 ${flags}`);
  expect([status, stderr.trim().split("\n").length]).toEqual([2, 1]);
});

test("--threads is reported, and one thread is the default", () => {
  expect(json("h8i9 --nodes 20000").threads).toBe(1);
  expect(json("h8a1i8a3j8a5 --threads 3")).toMatchObject({ threads: 3, winIn: 3 });
  expect(analyze("h8i9 --nodes 20000 --threads 2").stdout).toContain("nodes/s on 2 threads)");
  expect(analyze("h8i9 --threads 0")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--threads must be"),
  });
});
