// The entry of analyzeAsync's worker.

import { Kernel } from "./kernel.js";
import type { Job, Order, Report } from "./messages.js";
import { nodeThreads } from "./node-threads.js";
import { runInSlices } from "./running.js";
import { Search } from "./search.js";

const port = nodeThreads()?.parentPort;
let kernel: Kernel | undefined;
let current = new AbortController();

function send(report: Report): void {
  if (port) port.postMessage(report);
  else postMessage(report);
}

function begin({ position, limits, hashBytes, askedAt }: Job): Search {
  if (kernel?.hashBytes !== hashBytes) kernel = new Kernel({ hashBytes });
  kernel.forget();
  return new Search(kernel, position, {
    ...limits,
    timeMs: limits.timeMs - Math.max(0, Date.now() - askedAt),
    onUpdate: (analysis) => send({ analysis, final: false }),
  });
}

function obey(order: Order): void {
  current.abort();
  if (order === "stop") return;
  current = new AbortController();
  void runInSlices(begin(order), current.signal).then((analysis) =>
    send({ analysis, final: true }),
  );
}

if (port) port.on("message", obey);
else addEventListener("message", ({ data }) => obey(data));
