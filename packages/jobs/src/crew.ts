import { Worker } from "node:worker_threads";
import type { Share } from "./shares.js";
import type { Tally } from "./tally.js";
import type { Assignment } from "./worker.js";

/**
 * The worker threads of one count. They claim their own units, so a pool would have nothing to
 * schedule, and loading one in every thread would cost a short count part of its gain.
 */
export class Crew {
  readonly #workers: Worker[] = [];
  readonly #assignment: Assignment;
  readonly #tally: Tally;

  constructor(assignment: Assignment, tally: Tally) {
    this.#assignment = assignment;
    this.#tally = tally;
  }

  growTo(workers: number): void {
    while (this.#workers.length < workers) this.#workers.push(this.#hire());
  }

  /** Stops every worker, whatever it is doing. */
  dismiss(): void {
    for (const worker of this.#workers) void worker.terminate();
  }

  #hire(): Worker {
    const tally = this.#tally;
    // Flags such as --input-type or --eval describe the caller's program, not this worker.
    return new Worker(new URL("./worker.js", import.meta.url), {
      workerData: this.#assignment,
      execArgv: [],
    })
      .on("message", (share: Share) => tally.add(share))
      .on("error", (error) => tally.fail(error))
      .on(
        "exit",
        (status) => status === 0 || tally.fail(new Error(`a worker ended with status ${status}`)),
      );
  }
}
