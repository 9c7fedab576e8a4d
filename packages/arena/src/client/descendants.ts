// The processes that a program has started, outside Windows. Libraries such as ps-list are
// asynchronous only, so they cannot run while this process exits.

import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";

const PS_ARGS = ["-A", "-o", "pid=", "-o", "ppid="];
const PS_OPTIONS = { encoding: "utf8", maxBuffer: 64 * 2 ** 20 } as const;

/** None if `ps` cannot run, as when this process has too many open files. */
export async function descendantsOf(ancestor: number): Promise<number[]> {
  try {
    const { stdout } = await promisify(execFile)("ps", PS_ARGS, PS_OPTIONS);
    return descendantsIn(stdout, ancestor);
  } catch {
    return [];
  }
}

/** The same for an exit hook. At any other time it would hold up the games that are still running. */
export function descendantsOfSync(ancestor: number): number[] {
  return descendantsIn(spawnSync("ps", PS_ARGS, PS_OPTIONS).stdout ?? "", ancestor);
}

function descendantsIn(listing: string, ancestor: number): number[] {
  const processes = [...listing.matchAll(/(\d+) +(\d+)/g)];
  const family = new Set([ancestor]);
  for (const parent of family) {
    for (const [, pid, ppid] of processes) if (Number(ppid) === parent) family.add(Number(pid));
  }
  return [...family].slice(1);
}

/** A negative id stands for a process group. */
export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
