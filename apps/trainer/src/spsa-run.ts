// A run of SPSA in a folder: the state that lets it resume, and the tuned source that it ends with.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, progressBar } from "@queenstone/terminal";
import type { Parameters } from "./game-pair.js";
import { WASM_PACKAGE } from "./network.js";
import { digestOf, RunFolder } from "./run-folder.js";
import { type SpsaOptions, type SpsaState, tuneParameters } from "./spsa.js";
import { saverFor, startingWeights } from "./steps.js";
import { encodeWeights } from "./weights.js";

const SOURCE = join(WASM_PACKAGE, "assembly", "engine", "parameters.ts");
const DECLARATION = /(?<=^export const (\w+) = )\d+(?=;)/gm;

export async function runSpsa(
  flags: Omit<SpsaOptions, "weights"> & { readonly dir: string; readonly weights?: string },
): Promise<void> {
  const { dir, pairs, nodes, rule, seed } = flags;
  const weights = encodeWeights(await startingWeights(flags));
  const source = readFileSync(SOURCE, "utf8");
  const initial: Parameters = Object.fromEntries(
    [...source.matchAll(DECLARATION)].map(([value, name]) => [name, Number(value)]),
  );
  const network = digestOf(weights);
  const settings = { command: "spsa", pairs, nodes, rule, seed, network, ...initial };
  const folder = await RunFolder.open(dir, settings);
  const state = (await folder.readJson("state.json")) ?? { pairsPlayed: 0, values: initial };
  if (!isState(state, initial, pairs))
    throw new Failure(`${folder.pathOf("state.json")} is damaged`);

  const save = saverFor(folder.pathOf("state.json"));
  const bar = progressBar();
  const tuned = await tuneParameters(initial, state, { ...flags, weights }, (next) => {
    save(JSON.stringify(next));
    bar.update(next.pairsPlayed / pairs, `${next.pairsPlayed} pairs of games`);
  });
  bar.stop();
  const out = folder.pathOf("parameters.ts");
  saverFor(out)(source.replace(DECLARATION, (_, name: string) => String(tuned[name])));
  for (const [name, value] of Object.entries(tuned)) {
    console.log(`${name}: ${initial[name]} -> ${value}`);
  }
  console.log(`tuned parameters in ${out}`);
}

function isState(state: unknown, initial: Parameters, pairs: number): state is SpsaState {
  const { pairsPlayed, values } = state as Partial<SpsaState>;
  return (
    Number.isInteger(pairsPlayed) &&
    pairsPlayed! >= 0 &&
    pairsPlayed! <= pairs &&
    Object.keys(values ?? {}).length === Object.keys(initial).length &&
    Object.keys(initial).every((name) => Number.isFinite(values?.[name]))
  );
}
