// The direction of imports between workspaces. Biome checks for cycles, and knip for unused exports.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import ts from "typescript-api";
import { describe, expect, test } from "vitest";
import { REPOSITORY } from "../helpers/packages.js";

const LIBRARIES = ["core", "solver", "wasm", "jobs", "play", "arena"];

/** For each workspace with source code, the Queenstone packages that this code may import. */
const MAY_IMPORT = {
  "packages/core": [],
  "packages/solver": ["core"],
  "packages/wasm": ["core"],
  "packages/board": ["core"],
  "packages/terminal": ["core"],
  "packages/jobs": ["core", "solver", "wasm"],
  "packages/play": ["core", "solver", "wasm"],
  "packages/arena": ["core", "solver", "wasm"],
  "apps/cli": [...LIBRARIES, "terminal"],
  "apps/trainer": [...LIBRARIES, "terminal"],
  "apps/web": ["core", "solver", "wasm", "board", "play"],
  bench: [...LIBRARIES, "terminal"],
};
/** These also run in browsers. */
const WITHOUT_NODE = ["core", "solver", "wasm", "board", "play"].map((name) => `packages/${name}`);

const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(REPOSITORY, folder, "package.json"), "utf8"));

function importsOf(workspace) {
  const source = join(REPOSITORY, workspace, "src");
  return readdirSync(source, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(source, file))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(file, "utf8"))
        .importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
    );
}

test("every package and app has a place in the table", () => {
  const folders = ["packages", "apps"].flatMap((parent) =>
    readdirSync(join(REPOSITORY, parent)).map((name) => `${parent}/${name}`),
  );
  const isWorkspace = (folder) => readdirSync(join(REPOSITORY, folder)).includes("package.json");
  expect([...folders.filter(isWorkspace), "bench"].sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

describe.each(Object.entries(MAY_IMPORT))("%s", (workspace, allowed) => {
  const imports = importsOf(workspace);
  const manifest = manifestOf(workspace);
  const offenders = (isWrong) =>
    imports
      .filter(isWrong)
      .map(({ file, specifier }) => `${relative(REPOSITORY, file)}: ${specifier}`);

  test("imports only the packages below it, and those by name", () => {
    expect(imports.length).toBeGreaterThan(0);
    const isWrong = ({ file, specifier }) => {
      const [scope, name] = specifier.split("/");
      if (scope === "@queenstone") return !allowed.includes(name);
      const inside = join(REPOSITORY, workspace) + sep;
      return scope.startsWith(".") && !resolve(file, "..", specifier).startsWith(inside);
    };
    expect(offenders(isWrong)).toEqual([]);
  });

  if (WITHOUT_NODE.includes(workspace)) {
    test("imports no module of Node", () => {
      expect(offenders(({ specifier }) => specifier.startsWith("node:"))).toEqual([]);
    });
  }

  if (!manifest.private && workspace.startsWith("packages/")) {
    const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

    test("imports only what is installed with it", () => {
      const isInstalled = (specifier) =>
        /^(\.|node:)/.test(specifier) ||
        installed.some((name) => `${specifier}/`.startsWith(`${name}/`));
      expect(offenders(({ specifier }) => !isInstalled(specifier))).toEqual([]);
    });

    test("needs no private package", () => {
      const ours = installed.filter((name) => name.startsWith("@queenstone/"));
      expect(ours.filter((name) => manifestOf(`packages/${name.split("/")[1]}`).private)).toEqual(
        [],
      );
    });
  }
});
