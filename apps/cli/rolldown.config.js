import { fileURLToPath } from "node:url";
import { defineConfig } from "rolldown";

/** @type {import("rolldown").OutputOptions} */
const output = { dir: "dist", format: "esm", comments: { jsdoc: false } };

// A bundle starts faster than many modules, and installs without dependencies. Each command's code
// is a chunk of its own. Jobs looks for `worker.js` beside its chunk, so the folder is flat.
export default defineConfig([
  { input: "src/main.ts", platform: "node", output },
  {
    input: fileURLToPath(new URL("worker.js", import.meta.resolve("@queenstone/jobs"))),
    platform: "node",
    output: { ...output, codeSplitting: false },
  },
]);
