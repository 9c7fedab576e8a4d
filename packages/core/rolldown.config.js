import { relative } from "node:path";
import { defineConfig } from "rolldown";

/**
 * Node spends longer on finding a module than on reading it, so each of these folders is one file.
 * The reader of puzzles stays apart, since every listing loads it.
 */
const JOINED_FOLDER = /^(?:gomoku\/(?:formats|tree|opening-rules)|queens\/reader)(?=\/(?!param$))/;

const ENTRIES = ["index", "internal", "queens/index", "gomoku/index"];

/** Any other module keeps a file of its own, so that a user's bundler can leave it out. */
function chunkOf(/** @type {string} */ id) {
  const path = relative("src", id).replaceAll("\\", "/").replace(/\.ts$/, "");
  return ENTRIES.includes(path) ? null : (JOINED_FOLDER.exec(path)?.[0] ?? path);
}

export default defineConfig({
  input: Object.fromEntries(ENTRIES.map((entry) => [entry, `src/${entry}.ts`])),
  external: ["saxen"],
  platform: "neutral",
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    chunkFileNames: "[name].js",
    minifyInternalExports: false,
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: chunkOf, debugName: "folders" }],
    },
  },
});
