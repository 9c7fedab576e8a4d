// Every public function and method is called with wrong values. It may accept them or refuse them
// with a QueenstoneError. A new export fails here until misuse/samples.js has a valid call for it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { readParameters } from "../helpers/declarations.js";
import { LIBRARIES, publicEntries } from "../helpers/packages.js";
import { scratchFolder } from "../helpers/scratch.js";

const RUNNER = fileURLToPath(new URL("misuse/runner.js", import.meta.url));
const HANG_MS = 150_000;

// The boards need a browser, so browser/board.test.ts gives them the same wrong values.
const entries = LIBRARIES.filter(({ name }) => name !== "@queenstone/board").flatMap(publicEntries);
const parameters = readParameters(entries.map(({ types }) => types));

/** The calls run in a process of their own, which can be ended if one of them hangs. */
async function misuse(file, specifier = "") {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "parameters.json"), JSON.stringify(parameters));
  const options = { cwd, stdin: "ignore", timeout: HANG_MS, killSignal: "SIGKILL", reject: false };
  const { failed, stderr } = await execa(
    process.execPath,
    [RUNNER, pathToFileURL(file).href, specifier],
    options,
  );
  const progress = readFileSync(join(cwd, "progress.jsonl"), "utf8").split("\n").at(-1);
  if (failed) throw new Error(`the process hung or crashed in ${progress}\n${stderr}`);
  return JSON.parse(progress);
}

test.each(entries.map(({ specifier, code }) => [specifier, code]))(
  "%s refuses misuse only with a QueenstoneError",
  async (specifier, file) => {
    const { faults, refusals } = await misuse(file, specifier);
    expect(faults).toEqual([]);
    expect(refusals).toBeGreaterThan(0);
  },
);

test("the runner reports a raw error, a late one, a throwing async function and a new export", async () => {
  const file = join(scratchFolder(), "careless.mjs");
  const source = `
    export const parsePoint = (text) => text.trim();
    export function* readRecords(text, options) { yield options?.fileName?.trim(); }
    export const loadCounter = (name) => Promise.resolve(name.length);
    export const unlisted = (value) => value;`;
  writeFileSync(file, source);
  expect((await misuse(file)).faults).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^parsePoint with argument 1 = null: TypeError/),
      expect.stringMatching(/^readRecords with argument 2.fileName = 3: TypeError/),
      "loadCounter with argument 1 = null: it threw, but must reject",
      "unlisted: it has no entry in samples.js",
    ]),
  );
});
