// The entry of a worker thread. For each assignment it counts units until none is left, and reports
// as it goes. Its last share is empty.
import { parentPort } from "node:worker_threads";
import { type Implementation, loadCounter } from "./implementations.js";
import { type Claims, countShare } from "./shares.js";

export interface Assignment {
  readonly impl: Implementation;
  readonly n: number;
  readonly claims: Claims;
}

const REPORT_MS = 100;

parentPort!.on("message", async ({ impl, n, claims }: Assignment) => {
  const plan = (await loadCounter(impl)).plan(n);
  for (let more = true; more; ) {
    const share = countShare(plan, claims, REPORT_MS);
    parentPort!.postMessage(share);
    more = share.units.length > 0;
  }
});
