import type { QueensCount } from "@queenstone/core/queens";
import type { Implementation, Progress, Shard } from "@queenstone/jobs";
import { formatDuration, formatWait, progressBar } from "@queenstone/terminal";

export interface Report extends QueensCount {
  readonly n: number;
  readonly impl: Implementation;
  readonly ms: number;
  readonly threads?: number;
  readonly shard?: Shard;
}

/** Units differ so much that fewer say little about the rest. */
const UNITS_FOR_A_PACE = 30;
const MINUTE_MS = 60_000;

export function printCount(report: Report, json: boolean | undefined): void {
  process.stdout.write(`${json ? asJson(report) : asSentence(report)}\n`);
}

export function solutions(total: bigint): string {
  return `${total} ${total === 1n ? "solution" : "solutions"}`;
}

function asJson({ n, impl, total, unique, ms, threads, shard }: Report): string {
  const counts = { total: String(total), unique: unique?.toString() };
  const part = shard && `${shard.index}/${shard.of}`;
  return JSON.stringify({ n, impl, ...counts, ms: Number(ms.toFixed(3)), threads, shard: part });
}

function asSentence({ n, impl, total, unique, ms, threads = 1, shard }: Report): string {
  const part = shard ? `, shard ${shard.index}/${shard.of}` : "";
  const classes = unique === undefined ? "" : `, ${unique} unique`;
  const method = threads > 1 ? `${impl} on ${threads} threads` : impl;
  const time = ms < 10 * MINUTE_MS ? formatDuration(ms) : formatWait(ms);
  return `n = ${n}${part}: ${solutions(total)}${classes} (${method}, ${time})`;
}

/** A bar with the time left, judged by the pace since the first units came in. */
export function countProgress(): { onProgress: (progress: Progress) => void; stop: () => void } {
  const bar = progressBar();
  let first: { at: number; done: number } | undefined;
  return {
    stop: bar.stop,
    onProgress({ done, units, resumed }) {
      if (done > resumed) first ??= { at: performance.now(), done };
      const pace =
        first &&
        done >= first.done + UNITS_FOR_A_PACE &&
        (performance.now() - first.at) / (done - first.done);
      bar.update(done / units, pace ? `${formatWait(pace * (units - done))} left` : "");
    },
  };
}

/** On a line of its own, also where a bar is being drawn. */
export function notify(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}queenstone: ${message}\n`);
}
