import { createProgram, runProgram, wholeNumber } from "@queenstone/terminal";
import manifest from "../package.json" with { type: "json" };
import { startWithinLimits } from "./restart.js";

async function main(): Promise<void> {
  const program = createProgram("queenstone")
    .description("N-Queens and gomoku, fast")
    .version(manifest.version);

  // Neither game's commands load the other's code.
  const game = process.argv[2];
  if (game !== "gomoku") (await import("./queens/commands.js")).addQueensCommands(program);
  if (game !== "queens") (await import("./gomoku/commands.js")).addGomokuCommands(program);

  program
    .command("web")
    .description("serve the web page on this machine, and print its address")
    .option(
      "--port <p>",
      "0 for any free one (default: 8015 if it is free)",
      wholeNumber("--port", 0, 65_535),
    )
    .action(async (flags: { port?: number }) => (await import("./web.js")).serveWeb(flags));

  await runProgram(program);
}

void startWithinLimits(main);
