// Compiles each kernel and embeds it in a TypeScript module as base64. Embedded bytes load the same
// way in Node, in workers and through any bundler, which a separate .wasm file does not.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { InlineTag } from "./inline-tag.js";

const OUTPUT = "src/generated";
/** The same modules as files, with a build that counts its work, for the bench's figures. */
const BINARIES = "build";
const COUNTING = ["assembly/queens/counting.ts", "--use", "COUNT_WORK=1"];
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
 * @returns {Promise<Buffer>}
 */
async function compile(args) {
  let module = Buffer.alloc(0);
  const { error } = await asc.main([...args, ...FLAGS], {
    stderr: process.stderr,
    // @ts-expect-error asc takes a transform's class too, though its types name only instances.
    transforms: [InlineTag],
    writeFile(_name, bytes) {
      module = Buffer.from(bytes);
    },
  });
  if (error) throw error;
  return module;
}

for (const folder of [OUTPUT, BINARIES]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
for (const [name, args] of Object.entries(KERNELS)) {
  const module = await compile(args);
  writeFileSync(`${BINARIES}/${name}.wasm`, module);
  writeFileSync(
    `${OUTPUT}/${name}.ts`,
    `export const base64: string = "${module.toString("base64")}";\n`,
  );
}
writeFileSync(`${BINARIES}/queens-counting.wasm`, await compile([...COUNTING, ...SIMD]));
