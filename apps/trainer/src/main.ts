// `pnpm tune`: the trainer's command line.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { createProgram, Failure, oneOf, runProgram, wholeNumber } from "@queenstone/terminal";
import { MAX_GAMES } from "./parallel-play.js";
import { RECIPE_GAMES, runRecipe } from "./recipe.js";
import { MAX_PAIRS } from "./spsa.js";
import { runSpsa } from "./spsa-run.js";
import { fitStep, playStep, UNTRAINED } from "./steps.js";
import { TRAINED_RULES } from "./variants.js";

const program = createProgram("tune").description("Train the engine on its own games");

const recipe = program
  .command("recipe")
  .description("train the networks from nothing, in rounds of play and fit")
  .option(
    "--games <n>",
    "how many, in all rounds together",
    wholeNumber("--games", 1, MAX_GAMES),
    RECIPE_GAMES,
  )
  .action(runRecipe);
const play = program
  .command("play")
  .description("play games, and save their positions with the search's scores and best moves")
  .option("--games <n>", "how many", wholeNumber("--games", 1, MAX_GAMES), 1000)
  .option("--nodes <n>", "for each move", wholeNumber("--nodes", 1, 1e9), 3000)
  .action(playStep);
const fit = program
  .command("fit <samples...>")
  .description("fit weights to files of samples")
  .option(
    "--epochs <n>",
    "passes through the samples; 0 fits only the uncertainty",
    wholeNumber("--epochs", 0, 1000),
    3,
  )
  .option(
    "--rate <n>",
    "the learning rate at the start, in millionths",
    wholeNumber("--rate", 1, 1e6),
    2000,
  )
  .action(fitStep);
const spsa = program
  .command("spsa")
  .description("tune the search's parameters by games between perturbed settings")
  .option("--pairs <n>", "how many pairs of games", wholeNumber("--pairs", 1, MAX_PAIRS), 5000)
  .option("--nodes <n>", "for each move", wholeNumber("--nodes", 256, 1e9), 10_000)
  .action(runSpsa);

for (const command of [recipe, spsa]) {
  command.requiredOption("--dir <folder>", "where to work; the same command resumes there");
}
for (const command of [play, fit]) {
  command
    .requiredOption("--out <file>", "where to save")
    .option("--force", "replace an existing file")
    .hook("preAction", () => {
      const { out, force } = command.opts();
      if (!force && existsSync(out)) throw new Failure(`${out} exists; --force replaces it`);
    });
}
for (const command of [play, spsa]) {
  const rule = oneOf("rule", TRAINED_RULES);
  command.option(
    "--rule <rule>",
    `play only one of ${TRAINED_RULES.join(", ")} (default: a mix)`,
    rule,
  );
}
for (const command of [play, fit, spsa]) {
  command.option("--weights <file>", `use these, or "${UNTRAINED}" (default: the shipped ones)`);
}
for (const command of [recipe, play, spsa]) {
  const threads = wholeNumber("--threads", 1, 256);
  command.option("--threads <n>", "games at once", threads, availableParallelism());
}
for (const command of program.commands) {
  // The recipe derives a seed for each of its files, and each game's must still be a safe integer.
  const seed = wholeNumber("--seed", 0, command === recipe ? 100_000 : 1e9);
  command.option("--seed <n>", "the same seed gives the same result", seed, 1);
}
void runProgram(program);
