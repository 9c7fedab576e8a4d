// The entry of analyzeAsync's worker.

import { Kernel } from "./kernel.js";
import { limitsSince } from "./limits.js";
import type { Job, Order, Report } from "./messages.js";
import { nodeThreads } from "./node-threads.js";
import { runInSlices } from "./running.js";
import { Search } from "./search.js";

const port = nodeThreads()?.parentPort;
let kernel: Kernel | undefined;
let current = new AbortController();
let queue = Promise.resolve();

function send(report: Report): void {
  if (port) port.postMessage(report);
  else postMessage(report);
}

async function attend(job: Job, signal: AbortSignal): Promise<void> {
  const { id, position, limits, hashBytes, askedAt } = job;
  kernel ??= new Kernel({ hashBytes });
  kernel.resize(hashBytes);
  kernel.forget();
  const search = new Search(kernel, position, {
    ...limitsSince(askedAt, limits),
    onUpdate: (analysis) => send({ id, analysis, final: false }),
  });
  send({ id, analysis: await runInSlices(search, signal), final: true });
}

function obey(order: Order): void {
  current.abort();
  if (order === "stop") return;
  current = new AbortController();
  const { signal } = current;
  // A browser tells the page of a worker's errors, but not of its rejections.
  const fail = (error: unknown): void =>
    queueMicrotask(() => {
      throw error;
    });
  queue = queue.then(() => attend(order, signal)).catch(fail);
}

if (port) port.on("message", obey);
else addEventListener("message", ({ data }) => obey(data));
