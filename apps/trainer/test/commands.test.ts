import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { pipeFrom, testWithPipes } from "../../../tests/helpers/pipes.js";
import { scratchFolder } from "../../../tests/helpers/scratch.js";
import { playGames } from "../dist/parallel-play.js";
import { decodeWeights, SHIPPED_WEIGHTS } from "../src/weights.js";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const shipped = readFileSync(SHIPPED_WEIGHTS);
const tune = (line, cwd) =>
  spawnSync(process.execPath, [MAIN, ...line.split(" ")], { cwd, encoding: "utf8" });

test("a round from nothing learns, repeats on any number of threads, and replaces no file", () => {
  const cwd = scratchFolder();
  for (const threads of [1, 2])
    tune(
      `play --weights untrained --games 30 --nodes 100 --threads ${threads} --out ${threads}`,
      cwd,
    );
  expect(readFileSync(join(cwd, "1")).equals(readFileSync(join(cwd, "2")))).toBe(true);

  const { stdout } = tune("fit 1 --weights untrained --epochs 6 --rate 5000 --out w", cwd);
  const losses = [...stdout.matchAll(/loss: value (\S+), policy (\S+);/g)];
  for (const part of [1, 2])
    expect(Number(losses.at(-1)[part])).toBeLessThan(0.9 * losses[0][part]);
  expect(readFileSync(join(cwd, "w"))).toHaveLength(shipped.length);

  writeFileSync(join(cwd, "w"), "mine");
  expect(tune("fit 1 --out w", cwd).status).toBe(2);
  expect(readFileSync(join(cwd, "w"), "utf8")).toBe("mine");
});

test("a fit changes the networks of its samples' rules, however few those are, and no other", () => {
  const cwd = scratchFolder();
  const before = decodeWeights(shipped);
  for (const [rule, games] of [
    ["renju", 100],
    ["caro", 1],
  ])
    tune(`play --rule ${rule} --games ${games} --nodes 50 --out ${rule}`, cwd);
  const changedBy = (files) => {
    tune(`fit ${files} --epochs 1 --rate 20000 --out w --force`, cwd);
    const after = decodeWeights(readFileSync(join(cwd, "w")));
    return [...after.keys()].filter((at) => after[at].some((w, i) => w !== before[at][i]));
  };
  expect(changedBy("renju")).toEqual([3, 4]);
  expect(changedBy("renju caro")).toEqual([2, 3, 4]);
});

test("play stops with the games that fit into a file", async () => {
  const options = { weights: shipped, nodes: 50, seed: 1, threads: 2 };
  const three = await playGames({ ...options, games: 3 }, Infinity, () => {});
  const full = await playGames({ ...options, games: 1e6 }, three.file.length + 1, () => {});
  expect(full).toEqual({ file: three.file, games: 3 });
});

testWithPipes("endless weights are refused in one line", () => {
  const pipe = pipeFrom("/dev/zero");
  expect(tune(`play --weights ${pipe} --out samples`, scratchFolder())).toMatchObject({
    status: 2,
    stderr: `tune: cannot read ${pipe}: it is larger than 16 MB\n`,
  });
});

test("the recipe does again only the steps whose files are missing, with the same result", () => {
  const cwd = scratchFolder();
  const at = (name) => join(cwd, "run", name);
  expect(tune("recipe --dir run --games 12", cwd)).toMatchObject({ status: 0, stderr: "" });
  const weights = readFileSync(at("weights.bin"));
  const { mtimeMs } = statSync(at("round-1.weights"));
  for (const name of readdirSync(at("."))) if (!/^(round-[12]\b|run)/.test(name)) rmSync(at(name));
  expect(tune("recipe --dir run --games 12 --threads 1", cwd).status).toBe(0);
  expect(readFileSync(at("weights.bin")).equals(weights)).toBe(true);
  expect(statSync(at("round-1.weights")).mtimeMs).toBe(mtimeMs);
  writeFileSync(at("round-9.weights"), "");
  expect(tune("recipe --dir run --games 12", cwd).stderr).toContain("not a file of weights");
  expect(readFileSync(at("weights.bin")).equals(weights)).toBe(true);
  expect(tune("recipe --dir run --games 12 --seed 2", cwd)).toMatchObject({
    status: 2,
    stderr: "tune: run holds a run whose seed is 1, not 2\n",
  });
}, 120_000);

test("SPSA that is killed ends with the same values as SPSA that is not", async () => {
  const cwd = scratchFolder();
  const spsa = "spsa --pairs 48 --nodes 256 --dir";
  const killed = spawn(process.execPath, [MAIN, ...`${spsa} a --threads 1`.split(" ")], { cwd });
  const closed = once(killed, "close");
  await vi.waitUntil(() => existsSync(join(cwd, "a", "state.json")), {
    timeout: 60_000,
    interval: 10,
  });
  killed.kill();
  await closed;
  const [resumed, whole] = ["a", "b"].map((dir) => {
    expect(tune(`${spsa} ${dir}`, cwd).status).toBe(0);
    return JSON.parse(readFileSync(join(cwd, dir, "state.json"), "utf8"));
  });
  expect(resumed).toEqual(whole);
  expect(whole.pairsPlayed).toBe(48);
  expect(Object.values(whole.values).some((value) => !Number.isInteger(value))).toBe(true);
  expect(readFileSync(join(cwd, "b", "parameters.ts"), "utf8")).toContain(
    `export const GAP_BASE = ${Math.round(whole.values.GAP_BASE)};`,
  );
}, 120_000);

test("SPSA for one rule plays other games, and resumes only for that rule", () => {
  const cwd = scratchFolder();
  const spsa = (flags) => tune(`spsa --pairs 8 --nodes 256 ${flags}`, cwd);
  const states = ["renju", "caro"].map((rule) => {
    expect(spsa(`--dir ${rule} --rule ${rule}`).status).toBe(0);
    return readFileSync(join(cwd, rule, "state.json"), "utf8");
  });
  expect(states[0]).not.toBe(states[1]);
  expect(spsa("--dir renju --rule renju").status).toBe(0);
  expect(spsa("--dir renju").stderr).toContain("whose rule is renju, not unset");
}, 120_000);

test("SPSA does not resume with other weights under the same name, or from a damaged state", () => {
  const cwd = scratchFolder();
  const spsa = () => tune("spsa --pairs 1 --nodes 256 --weights w --dir run", cwd);
  writeFileSync(join(cwd, "w"), shipped);
  expect(spsa().status).toBe(0);
  const path = join(cwd, "run", "state.json");
  const { values } = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ pairsPlayed: 0, values: { ...values, OTHER: 1 } }));
  expect(spsa().stderr).toMatch(/state.json is damaged\n$/);
  writeFileSync(join(cwd, "w"), Buffer.from(shipped).fill(0, 1000, 90_000));
  expect(spsa().stderr).toContain("holds a run whose network is");
});

test("a fit needs samples, and a folder is refused as the output before any game", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "empty"), "QS\x01\0");
  expect(tune("fit empty --out w", cwd).stderr).toBe("tune: the files hold no samples\n");
  expect(tune("play --games 1000000 --out . --force", cwd).stderr).toContain("it is a folder");
});

test("a long run refuses a folder that holds other files", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "weights.bin"), "mine");
  for (const command of ["recipe", "spsa"]) {
    expect(tune(`${command} --dir `, cwd).stderr).toContain("needs a folder's name");
    expect(tune(`${command} --dir weights.bin`, cwd).stderr).toContain("is not a folder");
    expect(tune(`${command} --dir .`, cwd)).toMatchObject({
      status: 2,
      stderr: "tune: . holds other files; give an empty or a new folder\n",
    });
  }
  expect(readdirSync(cwd)).toEqual(["weights.bin"]);
});
