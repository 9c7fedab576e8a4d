import { MAX_SIZE, MIN_SIZE, RULES } from "@queenstone/core/gomoku";
import { oneOf, wholeNumber } from "@queenstone/terminal";
import type { Command } from "commander";

export const SOURCE = "moves such as h8i9, a game file, or - for standard input";

export function withBoard(command: Command, usualSize: string): Command {
  return command
    .option(
      "--size <n>",
      `${MIN_SIZE} to ${MAX_SIZE} lines (default: ${usualSize})`,
      wholeNumber("--size", MIN_SIZE, MAX_SIZE),
    )
    .option(
      "--rule <rule>",
      `${RULES.join(", ")} (default: a file's own, or freestyle)`,
      oneOf("rule", RULES),
    );
}

export function withRecord(command: Command): Command {
  return withBoard(command, "a file's own, 19 for triples, or 15").option(
    "--game <k>",
    "only this game of a collection, from 1",
    wholeNumber("--game", 1),
  );
}
