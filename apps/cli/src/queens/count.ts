import { countQueens, type Implementation, type JobResult, loadCounter } from "@queenstone/jobs";
import { EXIT, Failure, formatDuration, formatWait, progressBar } from "@queenstone/terminal";

export interface CountFlags {
  readonly impl: Implementation;
  readonly unique?: boolean;
  readonly threads?: number;
  readonly json?: boolean;
}

export async function count(n: number, { json, ...job }: CountFlags): Promise<void> {
  // Loading is no part of the computation's time, and a kernel is only loaded on first use.
  (await loadCounter(job.impl)).plan(1);

  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort(new Failure("interrupted", EXIT.interrupted)));
  const bar = progressBar();
  const start = performance.now();
  const result = await countQueens(n, {
    ...job,
    signal: interruption.signal,
    onProgress({ done, units }) {
      const left = ((performance.now() - start) * (units - done)) / done;
      bar.update(done / units, `${formatWait(left)} left`);
    },
  }).finally(bar.stop);
  const ms = performance.now() - start;

  const format = json ? asJson : asSentence;
  process.stdout.write(`${format({ n, impl: job.impl, ms, ...result })}\n`);
}

interface Report extends JobResult {
  readonly n: number;
  readonly impl: Implementation;
  readonly ms: number;
}

function asJson({ n, impl, total, unique, ms, threads }: Report): string {
  const counts = { total: String(total), unique: unique?.toString() };
  return JSON.stringify({ n, impl, ...counts, ms: Number(ms.toFixed(3)), threads });
}

function asSentence({ n, impl, total, unique, ms, threads }: Report): string {
  const solutions = `${total} ${total === 1n ? "solution" : "solutions"}`;
  const classes = unique === undefined ? "" : `, ${unique} unique`;
  const method = threads > 1 ? `${impl} on ${threads} threads` : impl;
  return `n = ${n}: ${solutions}${classes} (${method}, ${formatDuration(ms)})`;
}
