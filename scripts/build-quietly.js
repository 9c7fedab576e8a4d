// Brings one workspace's build up to date and says nothing unless that fails or takes a while,
// so the program that runs next has standard output to itself.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";

const PATIENCE_MS = 1500;

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const build = spawn(
  process.execPath,
  [turbo, "run", "build", `--filter=${process.argv[2]}`, "--output-logs=errors-only"],
  { stdio: ["ignore", "pipe", "pipe"], env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" } },
);

/** @type {Buffer[]} */
const log = [];
build.stdout.on("data", (chunk) => log.push(chunk));
build.stderr.on("data", (chunk) => log.push(chunk));

const notice = setTimeout(() => process.stderr.isTTY && console.error("Building…"), PATIENCE_MS);
build.on("close", (status) => {
  clearTimeout(notice);
  if (status === 0) return;
  process.stderr.write(Buffer.concat(log));
  process.exitCode = 1;
});
