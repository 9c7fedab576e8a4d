// Compiles each kernel and embeds it in a TypeScript module as hex. Embedded bytes load the same
// way in Node, in workers and through any bundler, which a separate .wasm file does not. Hex keeps
// each byte's digits alike wherever it stands, so it gzips to a third less than base64 does.
//
// With --checked, it compiles the kernels with their assertions instead. Only tests run those.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { asCoroutine, compile } from "./compiler.js";

const GENERATED = "src/generated";
/**
 * The same modules as files, for the bench's figures, and those that only the bench and the trainer
 * run.
 */
const BINARIES = "build";
/** The shipped kernels with their function names, which the bench swaps in to take a profile. */
const NAMED_BINARIES = "build/named";
const CHECKED_BINARIES = "build/checked";

const SIMD = ["--enable", "simd"];
/**
 * Without guard pages, as under `ulimit -v`, V8 reserves addresses for the largest size that a memory
 * declares. The compiler's flags give every kernel a small one, and those that grow need more.
 * @param {number} megabytes
 */
const growsTo = (megabytes) => ["--maximumMemory", String(megabytes * 16)];
/** Its table may have 1,024 MB. */
const ENGINE = ["assembly/engine/index.ts", ...SIMD, ...growsTo(1040)];
const LISTING = ["assembly/queens/listing.ts", "--use", "LISTING=1", ...SIMD];
const OTHER_SHIPPED_KERNELS = {
  "queens-simd": ["assembly/queens/index.ts", ...SIMD],
  "queens-scalar": ["assembly/queens/index.ts"],
  "queens-listing": [...LISTING, ...growsTo(128)],
  "queens-listing-wide": [...LISTING, "--use", "WIDE=1", ...growsTo(128)],
  "queens-text": ["assembly/queens/text.ts", ...SIMD],
  "queens-colours": ["assembly/colours/index.ts", ...SIMD, ...growsTo(512)],
  "queens-join": ["assembly/join/index.ts", ...SIMD, ...growsTo(512)],
  scoring: ["assembly/gomoku/scoring.ts", ...SIMD],
};
const UNSHIPPED_KERNELS = {
  "queens-counting": ["assembly/queens/counting.ts", "--use", "COUNT_WORK=1", ...SIMD],
  trainer: ["assembly/trainer/index.ts", ...SIMD],
};

/** @param {string} folder */
function emptyFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

/** @param {Buffer} bytes */
function embedded(bytes) {
  return `export const hex: string = "${bytes.toString("hex")}";\n`;
}

/**
 * Each network gets a string, so that a rule decodes only its own. Most pairs of shapes cannot meet,
 * so two thirds of the rows are zeros, and a dot stands for such a row.
 * @param {Buffer} file
 * @param {string} constants The engine's, as a module's text.
 */
async function embeddedNetworks(file, constants) {
  const { FEATURES, WEIGHT_COUNT } = await import(
    `data:text/javascript,${encodeURIComponent(constants)}`
  );
  const [emptyRow, bytes] = ["0000".repeat(FEATURES), 2 * WEIGHT_COUNT];
  const headerBytes = file.length % bytes;
  const networks = [];
  for (let at = headerBytes; at < file.length; at += bytes) {
    networks.push(file.toString("hex", at, at + bytes).replaceAll(emptyRow, "."));
  }
  return `const networks = ${JSON.stringify(networks)};
export const hexOfNetwork = (index: number): string => networks[index]!.replaceAll(".", "${emptyRow}");
`;
}

async function buildRelease() {
  emptyFolder(GENERATED);
  emptyFolder(BINARIES);
  emptyFolder(NAMED_BINARIES);
  for (const [name, args] of Object.entries(OTHER_SHIPPED_KERNELS)) {
    const { bytes, named, constants } = await compile(args);
    writeFileSync(`${BINARIES}/${name}.wasm`, bytes);
    writeFileSync(`${NAMED_BINARIES}/${name}.wasm`, named);
    writeFileSync(`${GENERATED}/${name}.ts`, constants + embedded(bytes));
  }

  const { constants, ...kernel } = await compile(ENGINE);
  const engine = asCoroutine(kernel);
  writeFileSync(`${BINARIES}/engine.wasm`, engine.bytes);
  writeFileSync(`${NAMED_BINARIES}/engine.wasm`, engine.named);
  writeFileSync(`${GENERATED}/engine.ts`, embedded(engine.bytes));
  writeFileSync(
    `${GENERATED}/engine-weights.ts`,
    await embeddedNetworks(readFileSync("weights.bin"), constants),
  );
  // A module of their own lets a page read scores without loading the kernel on its main thread.
  writeFileSync(`${GENERATED}/engine-constants.ts`, constants);

  for (const [name, args] of Object.entries(UNSHIPPED_KERNELS)) {
    writeFileSync(`${BINARIES}/${name}.wasm`, (await compile(args)).bytes);
  }
  const tunable = await compile([...ENGINE, "assembly/engine/parameters.ts"], { tunable: true });
  writeFileSync(`${BINARIES}/engine-tunable.wasm`, asCoroutine(tunable).bytes);
}

async function buildChecked() {
  emptyFolder(CHECKED_BINARIES);
  for (const [name, args] of Object.entries(OTHER_SHIPPED_KERNELS)) {
    const { bytes } = await compile(args, { checked: true });
    writeFileSync(`${CHECKED_BINARIES}/${name}.wasm`, bytes);
  }
  const engine = await compile([...ENGINE, "assembly/engine/checks.ts"], { checked: true });
  writeFileSync(`${CHECKED_BINARIES}/engine.wasm`, asCoroutine(engine).bytes);
}

await (process.argv.includes("--checked") ? buildChecked() : buildRelease());
