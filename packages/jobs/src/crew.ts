import { fileURLToPath } from "node:url";
import workerpool from "workerpool";
import type { Share } from "./shares.js";
import type { Assignment } from "./worker.js";

interface Listeners {
  onShare(share: Share): void;
  onError(error: unknown): void;
}

/** The worker threads of one count. */
export interface Crew {
  /** Starts workers until there are this many. */
  growTo(workers: number): void;
  /** Ends them at once, whatever they are doing. */
  dismiss(): Promise<void>;
}

export function createCrew(assignment: Assignment, most: number, listeners: Listeners): Crew {
  const pool = workerpool.pool(fileURLToPath(new URL("./worker.js", import.meta.url)), {
    workerType: "thread",
    maxWorkers: most,
    // Flags such as --input-type or --eval describe the caller's program, not this worker.
    workerThreadOpts: { execArgv: [] },
  });
  let hired = 0;
  return {
    growTo(workers) {
      for (; hired < workers; hired++) {
        pool.exec("count", [assignment], { on: listeners.onShare }).catch(listeners.onError);
      }
    },
    async dismiss() {
      await pool.terminate(true);
    },
  };
}
