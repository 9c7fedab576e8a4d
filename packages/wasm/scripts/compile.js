// Compiles each kernel and embeds it in a TypeScript module as base64. Embedded bytes load the same
// way in Node, in workers and through any bundler, which a separate .wasm file does not.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { asCoroutine } from "./coroutine.js";
import { InlineTag } from "./inline-tag.js";

const OUTPUT = "src/generated";
/** The same modules as files, for the bench's figures, and those that only the bench and the tuner run. */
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
  "queens-join": ["assembly/join/index.ts", ...SIMD],
  scoring: ["assembly/gomoku/scoring.ts", ...SIMD],
  engine: ["assembly/engine/index.ts", ...SIMD],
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

/**
 * @param {string} name
 * @param {Buffer} bytes
 */
function embed(name, bytes) {
  writeFileSync(
    `${OUTPUT}/${name}.ts`,
    `export const base64: string = "${bytes.toString("base64")}";\n`,
  );
}

for (const folder of [OUTPUT, BINARIES]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
for (const [name, args] of Object.entries(KERNELS)) {
  const compiled = await compile(args);
  const module = name === "engine" ? asCoroutine(compiled) : compiled;
  writeFileSync(`${BINARIES}/${name}.wasm`, module);
  embed(name, module);
}
embed("engine-weights", readFileSync("weights.bin"));
writeFileSync(`${BINARIES}/queens-counting.wasm`, await compile([...COUNTING, ...SIMD]));
writeFileSync(`${BINARIES}/tuner.wasm`, await compile(["assembly/tuner/index.ts", ...SIMD]));
