import { createHash } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { run, start } from "./run.js";

describe("queens count", () => {
  test.each(["backtrack", "bitboard", "symmetric", "wasm-scalar", "wasm"])(
    "prints JSON for %s",
    (impl) => {
      const { stdout, stderr, status } = run(`queens count 9 --impl ${impl} --unique --json`);
      expect([status, stderr]).toEqual([0, ""]);
      expect(JSON.parse(stdout)).toMatchObject({
        n: 9,
        impl,
        total: "352",
        unique: "46",
        ms: expect.any(Number),
      });
    },
  );

  test("uses wasm by default, and its bundled worker", () => {
    const report = JSON.parse(run("queens count 17 --threads 2 --json").stdout);
    expect(report).toMatchObject({ impl: "wasm", total: "95815104", threads: 2 });
    expect(report).not.toHaveProperty("unique");
  });

  test("takes no solution for an answer", () => {
    expect(run("queens count 3")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^n = 3: 0 solutions/),
    });
  });
});

describe("queens list", () => {
  test.each([
    ["columns", "1 3 0 2\n2 0 3 1\n"],
    ["json", '{"n":4,"columns":[1,3,0,2]}\n{"n":4,"columns":[2,0,3,1]}\n'],
    ["board", ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n"],
  ])("prints %s", (format, expected) => {
    expect(run(`queens list 4 --format ${format}`).stdout).toBe(expected);
  });

  test.each([
    [8, "597d077ed06cb820bcea24382936d6de42994e79762e7533e0ef7453add1e496"],
    [12, "033737e21e808978e625022a3ae9d6d6fd7759f6a0c768f2e4d24e995547ea3b"],
  ])("prints n = %i as the classic program does", (n, hash) => {
    const { stdout } = run(`queens list ${n} --format classic`);
    expect(createHash("sha256").update(stdout).digest("hex")).toBe(hash);
  });

  test.each([
    ["8 --unique", 12],
    ["20 --limit 3", 3],
    ["8 --limit 0", 0],
    ["6 --limit 99 --json", 4],
  ])("lists %s in %i lines", (args, lines) => {
    const { stdout, status } = run(`queens list ${args}`);
    expect([status, stdout.split("\n").length - 1]).toEqual([0, lines]);
  });

  test("answers no solution with status 1", () => {
    expect(run("queens list 2")).toMatchObject({ status: 1, stdout: "" });
  });

  test("ends quietly when the reader leaves", async () => {
    const child = start("queens list 20");
    const errors = text(child.stderr);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([await once(child, "exit"), await errors]).toEqual([[0, null], ""]);
  });
});

test.each([
  ["queens count 0", /n must be a whole number/],
  ["queens count -1", /n must be a whole number/],
  ["queens count 2.5", /not "2.5"/],
  ["queens count NaN", /not "NaN"/],
  ["queens count 25", /up to n = 24, since .*64-bit key/],
  ["queens count 19 --impl bitboard", /up to n = 18, since/],
  ["queens list 33", /from 1 to 32/],
  ["queens list 4 --json --format board", /cannot be used with/],
  ["queens count", /missing required argument/],
  ["queens count 8 9", /too many arguments/],
  ["queens count 8 --impl gpu", /backtrack, bitboard/],
  ["queens count 8 --uniqe", /unknown option '--uniqe'.*--unique/],
  ["queens count 8 --threads 0", /--threads must be/],
  ["queens list 8 --format xml", /columns, board/],
  ["queens list 8 --limit -1", /--limit must be/],
  ["kings", /unknown command/],
])("refuses %s in one line", (line, cause) => {
  const { stdout, stderr, status } = run(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^queenstone: .+\n$/);
  expect(stderr).toMatch(cause);
});

test("help and the version are no errors", () => {
  expect(run("queens count --help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--threads"),
  });
  expect(run("--version")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});
