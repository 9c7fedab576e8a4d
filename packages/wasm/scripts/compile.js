// Compiles each kernel and embeds it in a TypeScript module as base64. Embedded bytes load the same
// way in Node, in workers and through any bundler, which a separate .wasm file does not.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { InlineTag } from "./inline-tag.js";

const OUTPUT = "src/generated";
const FLAGS = [
  "-O3",
  "--noAssert",
  "--runtime",
  "stub",
  "--use",
  "abort=",
  "--outFile",
  "out.wasm",
];
const SIMD = ["--enable", "simd"];
const KERNELS = {
  "queens-simd": ["assembly/queens/index.ts", ...SIMD],
  "queens-scalar": ["assembly/queens/index.ts"],
  scoring: ["assembly/gomoku/scoring.ts", ...SIMD],
};

/**
 * @param {string[]} args
 * @returns {Promise<string>} the module's bytes in base64
 */
async function compile(args) {
  let base64 = "";
  const { error } = await asc.main([...args, ...FLAGS], {
    stderr: process.stderr,
    // @ts-expect-error asc takes a transform's class too, though its types name only instances.
    transforms: [InlineTag],
    writeFile(_name, bytes) {
      base64 = Buffer.from(bytes).toString("base64");
    },
  });
  if (error) throw error;
  return base64;
}

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT);
for (const [name, args] of Object.entries(KERNELS)) {
  writeFileSync(
    `${OUTPUT}/${name}.ts`,
    `export const base64: string = "${await compile(args)}";\n`,
  );
}
