// The file for a script tag. It is no module, since browsers load none from file://.
import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const LIT_LICENCE = readFileSync("node_modules/lit-html/LICENSE", "utf8");

/**
 * A plain script is read in the encoding of the page around it, which may be any.
 * @type {import("rolldown").Plugin}
 */
const asciiOnly = {
  name: "ascii-only",
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== "chunk") continue;
      chunk.code = chunk.code.replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );
    }
  },
};

export default defineConfig({
  input: "dist/index.js",
  platform: "browser",
  plugins: [asciiOnly],
  output: {
    file: "dist/queenstone-board.js",
    format: "iife",
    name: "QueenstoneBoard",
    minify: true,
    comments: false,
    postBanner: `/*! @queenstone/board, under the MIT licence. It includes lit-html:\n\n${LIT_LICENCE}*/`,
  },
});
