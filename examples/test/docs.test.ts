import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const DOCS = new URL("../../docs/", import.meta.url);
const examples = readdirSync(DOCS)
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) =>
    [...readFileSync(new URL(page, DOCS), "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [
      page,
      code,
    ]),
  );

// A line of the form `expression; // → value` becomes an assertion.
test.each(examples)(
  "an example in %s runs and gives what it says",
  { timeout: 60_000 },
  (_, code) => {
    const checked = code.replace(/^(.+); \/\/ → (.+)$/gm, "deepEqual($1, $2);");
    expect(checked).toContain("deepEqual(");
    const input = `import { deepEqual } from "node:assert/strict";\n${checked}`;
    const cwd = new URL("..", import.meta.url);
    expect(
      spawnSync(process.execPath, ["--input-type=module"], { input, cwd, encoding: "utf8" }),
    ).toMatchObject({ status: 0, stderr: "" });
  },
);
