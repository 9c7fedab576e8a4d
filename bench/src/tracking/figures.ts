// The figures that are the same on every machine. None is counted by code that is timed.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type GomokuScorer, RULES } from "@queenstone/core/gomoku";
import { IMPLEMENTATIONS, loadCounter } from "@queenstone/jobs";
import { minimaxPlayer } from "@queenstone/solver/gomoku";
import { wasmScorer } from "@queenstone/wasm/gomoku";
import { build } from "rolldown";
import { ROOT } from "../checkout.js";
import { publishedCount } from "../published.js";
import type { Figures } from "../results.js";
import { engineWorkload } from "../workloads/engine.js";
import { OPENINGS, selfPlay } from "../workloads/self-play.js";
import { checkAnswer } from "../workloads/workload.js";

/** The exports of the wasm package's assembly/queens/counting.ts. */
interface CountingKernel {
  listUnits(n: number): number;
  countUnits(first: number, end: number): bigint;
  readonly passes: WebAssembly.Global;
  readonly boardsTried: WebAssembly.Global;
}

const KERNELS = join(ROOT, "packages", "wasm", "build");
const COUNTING_KERNEL = "queens-counting.wasm";
const UNSHIPPED_KERNELS = [COUNTING_KERNEL, "tuner.wasm"];
const SIGNATURE_NODES = 50_000;
const ANSWER_N = 11;
/** The largest of the bench's usual sizes, and one that is too wide for the lanes. */
const WORK_SIZES = [14, 17];
const BUNDLES = ["core/gomoku", "solver/queens", "wasm/queens", "wasm/gomoku", "wasm/engine"];

export async function measureFigures(): Promise<Figures> {
  return {
    ...(await answers()),
    ...queensWork(),
    ...minimaxWork(),
    ...engineSignatures(),
    ...kernelBytes(),
    ...(await bundleBytes()),
  };
}

async function answers(): Promise<Figures> {
  const figures: Figures = {};
  for (const impl of IMPLEMENTATIONS) {
    const total = Number((await loadCounter(impl)).count(ANSWER_N).total);
    checkAnswer(total, publishedCount(ANSWER_N));
    figures[`answer/count/n=${ANSWER_N}/${impl}`] = total;
  }
  return figures;
}

function queensWork(): Figures {
  const module = new WebAssembly.Module(readFileSync(join(KERNELS, COUNTING_KERNEL)));
  const figures: Figures = {};
  for (const n of WORK_SIZES) {
    const kernel = new WebAssembly.Instance(module).exports as unknown as CountingKernel;
    const frames = kernel.listUnits(n);
    checkAnswer(Number(kernel.countUnits(0, frames)), publishedCount(n));
    figures[`work/count/n=${n}/frames`] = frames;
    figures[`work/count/n=${n}/passes`] = Number(kernel.passes.value);
    figures[`work/count/n=${n}/boards`] = Number(kernel.boardsTried.value);
  }
  return figures;
}

/** Minimax scores each node of its search once. */
function minimaxWork(): Figures {
  let nodes = 0;
  const scorer: GomokuScorer = {
    name: "counting",
    score(board, weights, into) {
      nodes++;
      return wasmScorer.score(board, weights, into);
    },
  };
  const { moves } = selfPlay(minimaxPlayer({ scorer }), 15, OPENINGS[0]);
  return { "answer/game/minimax/moves": moves.length, "work/game/minimax/nodes": nodes };
}

/** These change with any change to the search or its weights, and with nothing else. */
function engineSignatures(): Figures {
  return Object.fromEntries(
    RULES.map((rule) => [
      `answer/engine/${rule}/signature`,
      engineWorkload(rule, SIGNATURE_NODES).answer,
    ]),
  );
}

function kernelBytes(): Figures {
  const shipped = readdirSync(KERNELS)
    .filter((file) => !UNSHIPPED_KERNELS.includes(file))
    .sort();
  return Object.fromEntries(
    shipped.map((file) => [
      `bytes/kernel/${basename(file, ".wasm")}`,
      readFileSync(join(KERNELS, file)).length,
    ]),
  );
}

/** All exports of a subpath, minified and gzipped. */
async function bundleBytes(): Promise<Figures> {
  const figures: Figures = {};
  for (const subpath of BUNDLES) {
    const input = fileURLToPath(import.meta.resolve(`@queenstone/${subpath}`));
    const { output } = await build({ input, write: false, output: { minify: true } });
    figures[`bytes/bundle/${subpath}`] = gzipSync(output[0].code).length;
  }
  return figures;
}
