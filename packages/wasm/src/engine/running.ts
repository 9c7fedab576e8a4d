import type { Analysis } from "./analysis.js";
import type { Search } from "./search.js";

const SLICE_MS = 3;

export function runToEnd(search: Search): Analysis {
  while (search.step());
  return search.finish();
}

export async function runInSlices(search: Search, signal?: AbortSignal): Promise<Analysis> {
  let sliceEnd = performance.now() + SLICE_MS;
  while (search.step() && !signal?.aborted) {
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return search.finish();
}

/** Browsers hold a repeated timer back for 4 ms, but not a message. */
function nextTurn(): Promise<unknown> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise<unknown>((resolve) => {
    if (setImmediate) return setImmediate(() => resolve(undefined));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
