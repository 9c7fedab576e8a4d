// The rounds of self-play and fitting that lead from random weights to strong ones. Each step ends
// by writing one file atomically, so a run resumes by skipping the steps whose files exist.

import { existsSync } from "node:fs";
import { digestOf, RunFolder } from "./run-folder.js";
import { fitStep, playStep, saverFor, UNTRAINED } from "./steps.js";
import { encodeWeights, loadWeights } from "./weights.js";

interface Round {
  readonly games: number;
  readonly nodes: number;
  /** The fit learns from the games of this many rounds, this one included. */
  readonly window: number;
  readonly epochs: number;
  /** In millionths. */
  readonly rate: number;
}

/**
 * Early weights are poor teachers, so their rounds are short and soon forgotten. Many games with
 * shallow searches teach more than few with deep ones, so only the last round searches deeper.
 */
const ROUNDS: readonly Round[] = [
  { games: 300, nodes: 500, window: 1, epochs: 6, rate: 4000 },
  { games: 1000, nodes: 500, window: 1, epochs: 4, rate: 4000 },
  { games: 3000, nodes: 500, window: 2, epochs: 3, rate: 6000 },
  { games: 3000, nodes: 500, window: 1, epochs: 3, rate: 6000 },
  { games: 6000, nodes: 500, window: 2, epochs: 3, rate: 8000 },
  { games: 12_000, nodes: 500, window: 1, epochs: 3, rate: 8000 },
  { games: 40_000, nodes: 500, window: 1, epochs: 3, rate: 8000 },
  { games: 60_000, nodes: 500, window: 2, epochs: 6, rate: 7000 },
  { games: 25_000, nodes: 1500, window: 1, epochs: 3, rate: 1500 },
];

export const RECIPE_GAMES: number = ROUNDS.reduce((sum, { games }) => sum + games, 0);

/** A stop loses at most this many games. */
const GAMES_A_FILE = 1000;
const FILES_A_ROUND = 1000;

export interface RecipeOptions {
  readonly dir: string;
  /** In all. Each round keeps its share. */
  readonly games: number;
  readonly seed: number;
  readonly threads: number;
}

export async function runRecipe(options: RecipeOptions): Promise<void> {
  const { dir, seed, threads } = options;
  const settings = { games: options.games, seed, recipe: digestOf(JSON.stringify(ROUNDS)) };
  const folder = await RunFolder.open(dir, { command: "recipe", ...settings });
  const samplesOfRounds: string[][] = [];
  let weights = UNTRAINED;
  for (const [index, { nodes, window, epochs, rate, ...round }] of ROUNDS.entries()) {
    const name = `round-${index + 1}`;
    const total = Math.ceil((round.games * options.games) / RECIPE_GAMES);
    console.log(
      `round ${index + 1} of ${ROUNDS.length}: ${total} game${total === 1 ? "" : "s"} at ${nodes} nodes a move`,
    );
    const files: string[] = [];
    for (let left = total; left > 0; left -= GAMES_A_FILE) {
      const out = folder.pathOf(`${name}-${files.length + 1}.samples`);
      const fileSeed = (seed * ROUNDS.length + index) * FILES_A_ROUND + files.push(out);
      const games = Math.min(left, GAMES_A_FILE);
      if (!existsSync(out)) await playStep({ out, weights, games, nodes, threads, seed: fileSeed });
    }
    samplesOfRounds.push(files);
    const out = folder.pathOf(`${name}.weights`);
    const samples = samplesOfRounds.slice(-window).flat();
    if (!existsSync(out)) await fitStep(samples, { out, weights, epochs, rate, seed });
    weights = out;
  }
  const out = folder.pathOf("weights.bin");
  saverFor(out)(encodeWeights(await loadWeights(weights)));
  console.log(`the finished weights are in ${out}`);
}
