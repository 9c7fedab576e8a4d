import { fileURLToPath } from "node:url";
import { outputOf } from "./command.js";
import type { Entrant } from "./entrant.js";
import type { Task } from "./workloads/workload.js";

const SCRIPT = fileURLToPath(new URL("./cold.js", import.meta.url));

/** A task's first call, in a new process each time. Node's own start is left out. */
export function coldEntrant(name: string, task: Task): Entrant {
  const closing = new AbortController();
  return {
    name,
    prepare: async () => undefined,
    time: async () =>
      Number(
        await outputOf(process.execPath, [SCRIPT, JSON.stringify(task)], {
          signal: closing.signal,
        }),
      ),
    close: () => closing.abort(),
  };
}
