// The entry of a worker thread: counts units until none is left, and reports as it goes.
import workerpool from "workerpool";
import { type Implementation, loadCounter } from "./implementations.js";
import { type Claims, countShare } from "./shares.js";

export interface Assignment {
  readonly impl: Implementation;
  readonly n: number;
  readonly claims: Claims;
}

const REPORT_MS = 100;

async function count({ impl, n, claims }: Assignment): Promise<void> {
  const plan = (await loadCounter(impl)).plan(n);
  for (;;) {
    const share = countShare(plan, claims, REPORT_MS);
    if (share.units === 0) return;
    workerpool.workerEmit(share);
  }
}

workerpool.worker({ count });
