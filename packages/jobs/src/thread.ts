import { Worker } from "node:worker_threads";
import type { Share } from "./shares.js";
import type { Assignment } from "./worker.js";

/**
 * A worker that counts. Threads claim their own units, so a pool would have nothing to schedule, and
 * loading one in every thread would cost a short count part of its gain.
 */
export class Thread {
  // Flags such as --input-type or --eval describe the caller's program, not this worker.
  readonly #worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });

  /** Settles when no unit is left to claim, or the thread has ended. One assignment at a time. */
  count(assignment: Assignment, onShare: (share: Share) => void): Promise<void> {
    const worker = this.#worker;
    for (const event of ["message", "error", "exit"]) worker.removeAllListeners(event);
    return new Promise((resolve, reject) => {
      worker
        .on("message", (share: Share) => (share.units.length > 0 ? onShare(share) : resolve()))
        .on("error", reject)
        .on("exit", (status) => reject(new Error(`a worker ended with status ${status}`)))
        .postMessage(assignment);
    });
  }

  /** Whatever it is doing. */
  end(): void {
    void this.#worker.terminate();
  }
}
