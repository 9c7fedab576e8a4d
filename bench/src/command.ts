import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";

/** A chatty program's result is at the end of what it prints. */
const KEPT_CHARACTERS = 65_536;

/** Runs a program to its end and returns its output. A failure rejects with its last words. */
export async function outputOf(
  command: string,
  args: readonly string[],
  options: SpawnOptions,
): Promise<string> {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  // A detached program leads a process group, all of which is ended with it.
  const endGroup = (): void => {
    if (options.detached && child.pid && child.exitCode === null) process.kill(-child.pid);
  };
  options.signal?.addEventListener("abort", endGroup);
  child.on("close", () => options.signal?.removeEventListener("abort", endGroup));
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      printed[stream] = (printed[stream] + text).slice(-KEPT_CHARACTERS);
    });
  }
  const [status, signal] = await once(child, "close");
  if (status === 0) return printed.stdout;
  const lastWords = printed.stderr.trim().split("\n").at(-1)!.slice(0, 200);
  throw new Error(`it ended with ${signal ?? `status ${status}`}${lastWords && `: ${lastWords}`}`);
}
