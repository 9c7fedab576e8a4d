import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { BIN, PBRAIN } from "./run.js";

const limited = (words) => ["-c", 'ulimit -v 8000000; exec "$@"', "sh", process.execPath, ...words];
const runNode = (words, input) => spawnSync("sh", limited(words), { encoding: "utf8", input });
const run = (line, input) => runNode([BIN, ...line.split(" ")], input);

describe.runIf(process.platform === "linux")("under ulimit -v", () => {
  test.each([
    ["queens count 12", "14200 solutions"],
    ["queens count 15 --threads 64", "2279184 solutions (wasm on 8 threads"],
    ["queens count 19 --shard 1/5000 --threads 4", "on 4 threads"],
    ["queens list 6", "4 2 0 5 3 1"],
    ["gomoku analyze h8i9 --depth 2", "Depth 2"],
    ["gomoku analyze h8i9 --depth 8 --threads 64", "on 4 threads"],
    ["gomoku match engine:1 engine:2 --games 2 --size 9 --time 10 --concurrency 2", "engine:1"],
  ])("%s works", (line, output) => {
    expect(run(line)).toMatchObject({ status: 0, stdout: expect.stringContaining(output) });
  });

  test("input and the exit status pass through the restart", () => {
    expect(run("queens check -", "0 1")).toMatchObject({ status: 1, stderr: "" });
    expect(runNode([PBRAIN], "START 15\nBEGIN\n").stdout).toMatch(/^OK\s+(MESSAGE.*\s+)*\d+,\d+/);
  });

  test.each([
    ["SIGTERM", [130, null]],
    ["SIGKILL", [null, "SIGKILL"]],
  ])("%s ends the count", async (signal, outcome) => {
    const file = join(scratchFolder(), "n21.json");
    const count = spawn("sh", limited([BIN, "queens", "count", "21", "--checkpoint", file]));
    onTestFinished(() => void count.kill());
    await vi.waitUntil(() => existsSync(file), { timeout: 20_000 });
    count.kill(signal);
    // The pipes close only when the restarted process has ended too.
    expect(await once(count, "close")).toEqual(outcome);
  });

  test("the library counts, or refuses with advice", () => {
    const program = `import("@queenstone/jobs").then(({ countQueens }) => countQueens(15, { threads: 8 }))
      .then(({ total }) => console.log(total), ({ code, message }) => console.log(code, message))`;
    // Recent versions of Node choose the flag by themselves.
    expect(runNode(["-e", program]).stdout).toMatch(
      /^WASM_UNSUPPORTED .*--disable-wasm-trap-handler|^2279184n/,
    );
    expect(runNode(["--disable-wasm-trap-handler", "-e", program]).stdout).toBe("2279184n\n");
  });
});
