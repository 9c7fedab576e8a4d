// What a helper thread does: it searches the main thread's root, to fill the table that they share.

import { PROVEN } from "../generated/engine-constants.js";
import { HelperReport } from "./helper-report.js";
import { IterativeDeepening } from "./iterative-deepening.js";
import { Kernel, type RootMove } from "./kernel.js";
import type { Position } from "./position.js";
import type { SharedTable } from "./shared-table.js";

/** A search as the main thread has set it up. The position is already turned. */
export interface Root {
  readonly position: Position;
  readonly moves: readonly RootMove[];
  readonly seed: number;
  readonly noise: number;
  readonly lines: number;
  readonly depth: number;
}

/** A helper's first message. */
export interface HelperSetup {
  readonly weights: Uint8Array | undefined;
  readonly hashBytes: number;
  /** The helper sets its one word, and sends a message, once it can search. */
  readonly ready: Int32Array;
}

/** Each later message. */
export interface HelperJob extends Root {
  readonly table: SharedTable;
  readonly report: SharedArrayBuffer;
  /** Which of the helpers this is, from 0. */
  readonly index: number;
}

/** How often a helper reports its nodes, and sees whether it should stop. */
const NODES_A_STEP = 256;
/** How many depths each helper keeps ahead of the main thread, so that they repeat less of its work. */
const LEADS = [1, 2, 0];

export class Helper {
  readonly #kernel: Kernel;
  #generation: number | undefined;

  constructor({ weights, hashBytes, ready }: HelperSetup) {
    this.#kernel = new Kernel(weights);
    this.#kernel.resize(hashBytes);
    Atomics.store(ready, 0, 1);
  }

  /** Yields after each step, and ends when the report is closed or the last depth is finished. */
  *search(job: HelperJob): Generator<void, void> {
    const report = new HelperReport(job.report);
    if (report.isClosed) return;
    const { pauseAt, nodeCount } = this.#kernel.exports;
    const steps = this.#deepen(job, report);
    for (let done = false; !done && !report.isClosed; yield) {
      done = steps.next().done!;
      report.nodes = nodeCount();
      pauseAt(nodeCount() + NODES_A_STEP);
    }
  }

  *#deepen(job: HelperJob, report: HelperReport): Generator<void, void> {
    const kernel = this.#kernel;
    if (job.table.generation !== this.#generation) kernel.forget();
    this.#generation = job.table.generation;
    kernel.begin(job.position, job.seed, job.noise);
    kernel.share(job.table);
    kernel.open(job.position);
    kernel.exports.pauseAt(NODES_A_STEP);
    const root = new IterativeDeepening(kernel, job.moves, job.lines);
    const lead = LEADS[job.index % LEADS.length]!;
    while (root.depth < job.depth) {
      const depth = Math.min(Math.max(root.depth, report.mainDepth + lead) + 1, job.depth);
      // A helper is usually stopped within a depth, and by then it may have found a better move.
      for (const _ of root.deepen(depth)) {
        const line = root.hasLostItsBest() ? root.leadingLine() : undefined;
        // Only a finished depth has tried every move, and so can prove a loss.
        if (line && line.score > -PROVEN) report.write(line);
        yield;
      }
      report.write(root.leadingLine());
    }
  }
}
