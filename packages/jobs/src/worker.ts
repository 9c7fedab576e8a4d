// The entry of a worker thread: counts units until none is left, and reports as it goes.
import { parentPort, workerData } from "node:worker_threads";
import { type Implementation, loadCounter } from "./implementations.js";
import { type Claims, countShare } from "./shares.js";

export interface Assignment {
  readonly impl: Implementation;
  readonly n: number;
  readonly claims: Claims;
}

const REPORT_MS = 100;

const { impl, n, claims }: Assignment = workerData;
const plan = (await loadCounter(impl)).plan(n);
for (;;) {
  const share = countShare(plan, claims, REPORT_MS);
  if (share.units === 0) break;
  parentPort!.postMessage(share);
}
