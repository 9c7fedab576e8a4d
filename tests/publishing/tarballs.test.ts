import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { extract } from "tar";
import { beforeAll, describe, expect, test } from "vitest";
import { CLI, LIBRARIES, pack, REPOSITORY } from "../helpers/packages.js";
import { createProject } from "../helpers/project.js";

const check = (tool, args) => execa(tool, args, { preferLocal: true, reject: false, all: true });

describe.each([...LIBRARIES, CLI])("the tarball of $name", (published) => {
  const project = createProject();
  let tarball;
  let files;
  const read = (file) => readFileSync(join(project.folder, "package", file), "utf8");

  beforeAll(async () => {
    tarball = await pack(published, project.folder);
    files = [];
    const onReadEntry = ({ path }) => files.push(path.replace("package/", ""));
    await extract({ file: tarball, cwd: project.folder, onReadEntry });
  });

  test("holds the licence, a README, the changelog and the build, and nothing else", () => {
    expect(files.filter((file) => !/^(bin|dist)\//.test(file)).sort()).toEqual([
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    expect(read("LICENSE")).toBe(readFileSync(join(REPOSITORY, "LICENSE"), "utf8"));
  });

  test("passes publint", async () => {
    const { exitCode, all } = await check("publint", ["run", tarball, "--strict"]);
    expect(exitCode, all).toBe(0);
  });

  // The other profiles ask for CommonJS, which `require` has not needed since Node 20.19.
  test("passes attw", async () => {
    const { exitCode, all } = await check("attw", [tarball, "--profile", "esm-only"]);
    expect(exitCode, all).toBe(0);
    // attw also passes a package that has no types at all.
    expect(all.includes("does not contain types"), all).toBe(published === CLI);
  });

  if (published === CLI) {
    test("carries the notice of every library bundled into it", () => {
      // Rolldown marks where each module came from.
      const origin = /^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)/gm;
      const scripts = files.filter((file) => /\.c?js$/.test(file)).map(read);
      const bundled = new Set([...scripts.join("\n").matchAll(origin)].map(([, name]) => name));
      expect(bundled).toContain("commander");

      const notices = read("dist/THIRD-PARTY-NOTICES.txt").split("\n---\n\n");
      for (const name of bundled) {
        const notice = notices.find((text) => text.startsWith(`${name} `));
        expect(notice, name).toMatch(/copyright/i);
      }
    });
  }
});
