import { IMPLEMENTATIONS, MAX_THREADS } from "@queenstone/jobs";
import { wholeNumber } from "@queenstone/terminal";
import { type Command, Option } from "commander";
import { type CountFlags, count } from "./count.js";
import { FORMATS } from "./formats.js";
import type { ListFlags } from "./list.js";

// The libraries' limits, known here so that the help loads none of them.
const LARGEST_COUNT = 18;
const LARGEST_LIST = 32;

export function addQueensCommands(program: Command): void {
  const queens = program.command("queens").description("count and list N-Queens solutions");

  queens
    .command("count")
    .description("count the solutions on an n×n board")
    .argument(
      "<n>",
      `the board's size, from 1 to ${LARGEST_COUNT}`,
      wholeNumber("n", 1, LARGEST_COUNT),
    )
    .addOption(
      new Option("--impl <name>", "the implementation").choices(IMPLEMENTATIONS).default("wasm"),
    )
    .option("--unique", "also count those that differ under rotation and reflection")
    .option(
      "--threads <k>",
      "threads to count on (default: all cores, if the count is long enough to gain)",
      wholeNumber("--threads", 1, MAX_THREADS),
    )
    .option("--json", "print one JSON object")
    .action((n: number, flags: CountFlags) => count(n, flags));

  queens
    .command("list")
    .description("list the solutions in lexicographic order")
    .argument(
      "<n>",
      `the board's size, from 1 to ${LARGEST_LIST}`,
      wholeNumber("n", 1, LARGEST_LIST),
    )
    .option("--unique", "only the first of each class under rotation and reflection")
    .option("--limit <k>", "stop after this many", wholeNumber("--limit", 0))
    .addOption(
      new Option("--format <name>", "how to print a solution")
        .choices(Object.keys(FORMATS))
        .default("columns"),
    )
    .addOption(new Option("--json", "short for --format json").conflicts("format"))
    .action(async (n: number, flags: ListFlags) => (await import("./list.js")).list(n, flags));
}
