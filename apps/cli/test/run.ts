import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../bin/queenstone.js", import.meta.url));

export const PBRAIN = fileURLToPath(new URL("../bin/pbrain-queenstone.js", import.meta.url));

const words = (line) => (Array.isArray(line) ? line : line.split(" "));

/** Runs the built CLI to its end. */
export const run = (line, options = {}) =>
  spawnSync(process.execPath, [BIN, ...words(line)], {
    encoding: "utf8",
    maxBuffer: 1e8,
    ...options,
  });

export const start = (line, options = {}) =>
  spawn(process.execPath, [BIN, ...words(line)], options);
