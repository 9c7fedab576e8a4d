import { QueenstoneError } from "@queenstone/core";
import { describeFileError } from "@queenstone/jobs/internal";
import { Command, CommanderError } from "commander";
import { EXIT, Failure, printable } from "./failure.js";

/** A program whose usage errors reach `runProgram`. Its subcommands inherit that. */
export function createProgram(name: string): Command {
  return new Command(name).exitOverride().configureOutput({ outputError() {} });
}

/** Runs a program. Whatever the user can mend ends in one line and a status, not a stack trace. */
export async function runProgram(program: Command): Promise<void> {
  const fail = (message: string, status: number): void => {
    // A misplaced argument is quoted back, and a URL may hold a password.
    const discreet = message.replace(/(\w:\/\/)[^\s"']+/g, "$1…");
    process.stderr.write(`${program.name()}: ${printable(discreet)}\n`);
    process.exitCode = status;
  };

  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, like `head`, is no fault.
    if (error.code !== "EPIPE" && error.code !== "ECONNRESET") {
      fail(`cannot write the output: ${describeFileError(error)}`, EXIT.badInput);
    }
    process.exit();
  });

  try {
    // npm wants a `--` before a script's arguments, and pnpm passes it on.
    const words = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (error instanceof Failure) fail(error.message, error.status);
    else if (error instanceof QueenstoneError) fail(error.message, EXIT.badInput);
    else if (!(error instanceof CommanderError)) throw error;
    // Without a command, the help that Commander has shown says it all.
    else if (error.code === "commander.help") process.exitCode = error.exitCode && EXIT.badInput;
    else if (error.exitCode !== 0) fail(error.message.replace(/^error: /, ""), EXIT.badInput);
  }
}
