// One face for the workers of Node and of browsers.

import type { Order, Report } from "./messages.js";
import { nodeThreads } from "./node-threads.js";

export interface Thread {
  send(order: Order): void;
  /** An idle thread must not keep a program alive. */
  setBusy(busy: boolean): void;
  end(): void;
}

export interface Listeners {
  onReport(report: Report): void;
  onFailure(): void;
}

export function startThread({ onReport, onFailure }: Listeners): Thread {
  const node = nodeThreads();
  if (node) {
    // The program's own flags, such as --input-type, can stop a worker from starting.
    const worker = new node.Worker(new URL("./engine-worker.js", import.meta.url), {
      execArgv: [],
    });
    worker.on("message", onReport);
    worker.on("error", onFailure);
    return {
      send: (order) => worker.postMessage(order),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  }
  // Bundlers find a worker's entry by just this form.
  const worker = new Worker(new URL("./engine-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = onFailure;
  return {
    send: (order) => worker.postMessage(order),
    setBusy() {},
    end: () => worker.terminate(),
  };
}
