import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "rolldown";
import license from "rollup-plugin-license";

/** @type {import("rolldown").OutputOptions} */
const output = { dir: "dist", format: "esm", comments: { jsdoc: false } };

/**
 * CommonJS starts about 10 ms sooner, and is what Node's single executables take.
 * @type {import("rolldown").OutputOptions}
 */
const commonJs = {
  ...output,
  format: "cjs",
  strict: true,
  dynamicImportInCjs: false,
  entryFileNames: "[name].cjs",
  chunkFileNames: "[name]-[hash].cjs",
};

/** What every command needs goes in one chunk, since each file adds to the start-up. */
const STARTUP = {
  name: "startup",
  test: /[\\/](commander[\\/]|terminal[\\/]dist[\\/](?!files)|core[\\/]dist[\\/]arguments|workers[\\/](address-space|endpoint)|restart\.ts)/,
};

const WORKERS = [
  fileURLToPath(new URL("worker.js", import.meta.resolve("@queenstone/jobs"))),
  fileURLToPath(new URL("helper-worker.js", import.meta.resolve("@queenstone/wasm/engine"))),
  "src/gomoku/player-worker.ts",
];

/** The bundled libraries' licences ask that their notices go with every copy. */
const notices = license({
  thirdParty: {
    multipleVersions: true,
    output: {
      file: "dist/THIRD-PARTY-NOTICES.txt",
      template: (libraries) =>
        libraries
          .filter(({ name }) => !name?.startsWith("@queenstone/"))
          .map(({ name, version, licenseText }) => `${name} ${version}\n\n${licenseText?.trim()}\n`)
          .join("\n---\n\n"),
    },
  },
});

/** @type {import("rolldown").Plugin} */
const page = {
  name: "page",
  writeBundle: () => cpSync("node_modules/@queenstone/web/dist", "dist/web", { recursive: true }),
};

// A bundle starts faster than many modules, and installs without dependencies. Each command's code
// is a chunk of its own. A worker's entry is looked for beside its chunk, so the folder is flat.
export default defineConfig([
  {
    input: "src/main.ts",
    platform: "node",
    plugins: [notices, page],
    // A command can then show a library's limit in its help without loading that library.
    optimization: { inlineConst: { mode: "all" } },
    output: { ...commonJs, codeSplitting: { groups: [STARTUP] } },
  },
  {
    input: "src/pbrain.ts",
    platform: "node",
    output: { ...commonJs, codeSplitting: false },
  },
  ...WORKERS.map((input) =>
    defineConfig({ input, platform: "node", output: { ...output, codeSplitting: false } }),
  ),
]);
