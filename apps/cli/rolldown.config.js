import { fileURLToPath } from "node:url";
import { defineConfig } from "rolldown";

// One bundle starts faster than many modules, and installs without dependencies. Each command's
// code is a chunk of its own. Jobs looks for `worker.js` beside its chunk, so the folder is flat.
export default defineConfig({
  input: {
    main: "src/main.ts",
    worker: fileURLToPath(new URL("worker.js", import.meta.resolve("@queenstone/jobs"))),
  },
  platform: "node",
  output: { dir: "dist", format: "esm", comments: { jsdoc: false } },
});
