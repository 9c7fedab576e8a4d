import { createProgram, runProgram } from "@queenstone/terminal";
import manifest from "../package.json" with { type: "json" };
import { addQueensCommands } from "./queens/commands.js";

const program = createProgram("queenstone")
  .description("N-Queens and gomoku, fast")
  .version(manifest.version);
addQueensCommands(program);

void runProgram(program);
