// Lazy SMP, from the main thread's side: it starts the helper threads, gives them its root and stops
// them. A search never waits for a helper, so one that is slow to start or has failed does no harm.

import { QueenstoneError } from "@queenstone/core";
import { NODE_WORKER_OPTIONS, workersThatFit } from "../workers/address-space.js";
import { type AnyWorker, channelTo, nodeThreads, onFailure } from "../workers/endpoint.js";
import type { HelperJob, HelperSetup, Root } from "./helper.js";
import { HelperReport } from "./helper-report.js";
import type { LeadingLine } from "./iterative-deepening.js";
import { type Kernel, LEAST_HASH_BYTES } from "./kernel.js";

interface Thread {
  /** Missing if the runtime refused to start it. */
  readonly worker?: AnyWorker;
  readonly ready: Int32Array;
  /** Resolves when it is ready, has failed or was ended. */
  readonly started?: Promise<unknown>;
  readonly end?: () => void;
}

/** Starting a helper holds this thread up for some milliseconds, so with less time left it waits for the end. */
const LEAST_MS_TO_START = 25;
/** The virtual memory that a thread reserves, most of it for the largest table that it may have. */
const THREAD_MB = 1200;

/** An engine that is dropped without `dispose` would otherwise leave its threads behind. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry(endThreads);

/** How many of the threads that were asked for can run here. */
export function usableThreads(threads: number): number {
  // Only a page that is cross-origin isolated may send shared memory to a worker.
  const canShare =
    typeof SharedArrayBuffer === "function" &&
    (nodeThreads() !== undefined || globalThis.crossOriginIsolated);
  return threads > 1 && canShare ? Math.min(threads, workersThatFit(THREAD_MB)) : 1;
}

/** One engine's helpers, and the table that they share with it. */
export class HelperThreads {
  readonly count: number;
  /** The size of each thread's own table. Together they are as large as the shared one. */
  readonly ownHashBytes: number;
  readonly #weights: Uint8Array | undefined;
  readonly #table: Int32Array;
  readonly #threads: Thread[] = [];
  #searches = 0;
  #job: Omit<HelperJob, "report" | "index"> | undefined;
  #reports: HelperReport[] = [];
  #lateStart: ReturnType<typeof setTimeout> | undefined;

  constructor(count: number, hashBytes: number, weights: Uint8Array | undefined) {
    this.count = count;
    this.ownHashBytes = Math.max(LEAST_HASH_BYTES, Math.floor(hashBytes / 2 / (count + 1)));
    this.#weights = weights;
    try {
      this.#table = new Int32Array(new SharedArrayBuffer(hashBytes / 2));
    } catch (cause) {
      const message = `no memory for a hash of ${hashBytes >> 20} MB`;
      throw new QueenstoneError("INVALID_OPTION", message, { cause });
    }
    abandoned.register(this, this.#threads);
  }

  /** How many of them can search by now. */
  get ready(): number {
    return this.#threads.filter(({ ready }) => Atomics.load(ready, 0) !== 0).length;
  }

  /** What they have searched for the latest root. */
  get nodes(): number {
    return this.#reports.reduce((sum, { nodes }) => sum + nodes, 0);
  }

  /** Resolves when each is ready or has failed. Only until then do they keep a program alive. */
  async startAll(): Promise<void> {
    this.#startMissing();
    for (const { worker, started } of [...this.#threads]) {
      worker?.ref?.();
      await started;
      worker?.unref?.();
    }
  }

  /** Connects the main thread's kernel to the shared table. `update` then brings the helpers in. */
  begin(kernel: Kernel, root: Root): void {
    const table = { words: this.#table, generation: kernel.generation, age: ++this.#searches };
    kernel.share(table);
    this.#job = { ...root, table };
    this.#reports = [];
    clearTimeout(this.#lateStart);
  }

  /**
   * Tells the helpers the main thread's depth, and gives the root to those that lack it. It starts
   * one helper at most, so that the clock is read between two.
   */
  update(depth: number, msLeft: number): void {
    for (const report of this.#reports) report.mainDepth = depth;
    if (this.#threads.length < this.count && msLeft >= LEAST_MS_TO_START) this.#start();
    for (const { worker } of this.#threads.slice(this.#reports.length)) {
      const report = new HelperReport();
      report.mainDepth = depth;
      const job: HelperJob = { ...this.#job!, report: report.buffer, index: this.#reports.length };
      worker?.postMessage(job);
      this.#reports.push(report);
    }
  }

  /** Tells them to stop, and returns their best lines. */
  stop(): LeadingLine[] {
    // In a fast game no search has the time to start them.
    if (this.#threads.length < this.count) {
      clearTimeout(this.#lateStart);
      this.#lateStart = setTimeout(() => this.#startMissing());
      (this.#lateStart as { unref?(): void }).unref?.();
    }
    return this.#reports.flatMap((report) => report.close() ?? []);
  }

  dispose(): void {
    clearTimeout(this.#lateStart);
    endThreads(this.#threads);
  }

  #startMissing(): void {
    while (this.#threads.length < this.count) this.#start();
  }

  #start(): void {
    this.#threads.push(startThread(this.#weights, this.ownHashBytes));
  }
}

/** It is no method, since a listener that held the `HelperThreads` would keep them from being collected. */
function startThread(weights: Uint8Array | undefined, hashBytes: number): Thread {
  const ready = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  try {
    const worker = startWorker();
    let end!: () => void;
    const started = new Promise((resolve) => {
      end = (): void => {
        Atomics.store(ready, 0, 0);
        worker.terminate();
        resolve(undefined);
      };
      channelTo(worker).on(resolve);
    });
    onFailure(worker, end);
    worker.unref?.();
    worker.postMessage({ weights, hashBytes, ready } satisfies HelperSetup);
    return { worker, ready, started, end };
  } catch {
    return { ready };
  }
}

function startWorker(): AnyWorker {
  const node = nodeThreads();
  if (node)
    return new node.Worker(new URL("./helper-worker.js", import.meta.url), NODE_WORKER_OPTIONS);
  // Bundlers find a worker's entry by just this form.
  return new Worker(new URL("./helper-worker.js", import.meta.url), { type: "module" });
}

function endThreads(threads: Thread[]): void {
  for (const { end } of threads.splice(0)) end?.();
}
