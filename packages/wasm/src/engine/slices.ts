// Running the kernel under limits, in steps between which its thread may do other work.

import type { Kernel } from "./kernel.js";

/** How long a search that shares its thread keeps it at a time. */
const SLICE_MS = 3;
/** About half a millisecond. */
const NODES_A_STEP = 1024;

/** What an analysis and a solver share. */
export abstract class SlicedSearch<Result> {
  protected readonly kernel: Kernel;
  /** Yields whenever the kernel pauses. */
  protected abstract readonly steps: Iterator<void, void> | undefined;
  protected mostNodes: number;
  readonly #timeMs: number;
  readonly #start = performance.now();

  constructor(kernel: Kernel, timeMs: number, nodes: number) {
    this.kernel = kernel;
    this.#timeMs = timeMs;
    this.mostNodes = nodes;
  }

  run(): Result {
    while (this.#step());
    return this.finish();
  }

  async runInSlices(signal: AbortSignal | undefined): Promise<Result> {
    let sliceEnd = performance.now() + SLICE_MS;
    while (this.#step() && !signal?.aborted) {
      if (performance.now() < sliceEnd) continue;
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    return this.finish();
  }

  /** The result. No step may follow. */
  protected abstract finish(): Result;

  /** What counts towards `mostNodes`. */
  protected nodeCount(): number {
    return this.kernel.exports.nodeCount();
  }

  /** Runs between two steps, if the limits allow another. */
  protected betweenSteps?(msLeft: number): void;

  protected elapsed(): number {
    return performance.now() - this.#start;
  }

  /** Does short work that is of no use unless it is finished. */
  protected withoutLimits<Value>(work: Generator<void, Value>): Value {
    this.kernel.exports.pauseAt(Infinity);
    for (;;) {
      const { done, value } = work.next();
      if (done) {
        this.#setPause();
        return value;
      }
    }
  }

  /** Searches a little more, and returns whether there is more to do. */
  #step(): boolean {
    if (!this.steps) return false;
    this.#setPause();
    if (this.steps.next().done) return false;
    const msLeft = this.#timeMs - this.elapsed();
    if (this.nodeCount() >= this.mostNodes || msLeft <= 0) return false;
    this.betweenSteps?.(msLeft);
    return true;
  }

  #setPause(): void {
    const { pauseAt, nodeCount } = this.kernel.exports;
    pauseAt(Math.min(nodeCount() + NODES_A_STEP, this.mostNodes));
  }
}

/** Lets the event loop turn. Browsers hold a repeated timer back for 4 ms, but not a message. */
export function nextTurn(): Promise<unknown> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise<unknown>((resolve) => {
    if (setImmediate) return setImmediate(() => resolve(undefined));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
