import { countQueens, type Implementation, loadCounter } from "@queenstone/jobs";
import { publishedCount } from "../published.js";
import type { Workload } from "./workload.js";

/** With `threads`, every run also pays for starting and ending its workers. */
export async function countWorkload(
  impl: Implementation,
  n: number,
  threads?: number,
): Promise<Workload> {
  const counter = await loadCounter(impl);
  return {
    answer: publishedCount(n),
    operations: 1,
    run: threads
      ? async () => Number((await countQueens(n, { impl, threads })).total)
      : () => Number(counter.count(n).total),
  };
}
