import { createProgram, runProgram } from "@queenstone/terminal";
import manifest from "../package.json" with { type: "json" };

const program = createProgram("queenstone")
  .description("N-Queens and gomoku, fast")
  .version(manifest.version);

// Neither game's commands load the other's code.
const game = process.argv[2];
if (game !== "gomoku") (await import("./queens/commands.js")).addQueensCommands(program);
if (game !== "queens") (await import("./gomoku/commands.js")).addGomokuCommands(program);

void runProgram(program);
