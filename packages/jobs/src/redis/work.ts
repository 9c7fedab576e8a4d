import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { type Implementation, loadCounter } from "../implementations.js";
import { checkJob } from "../job.js";
import { unitsOfShard } from "../ledger.js";
import { createClaims } from "../shares.js";
import { Thread } from "../thread.js";
import {
  type Batch,
  batchCount,
  type Count,
  HEARTBEAT,
  nameOf,
  PREFIX,
  QUEUE,
  readTotals,
  sumOf,
  totalsKey,
} from "./batches.js";
import { type RedisOptions, unlessAborted, withRedis } from "./connection.js";

export interface FinishedCount {
  readonly n: number;
  readonly impl: Implementation;
  /** Of the whole count, by all workers. */
  readonly total: bigint;
  /** Since this worker joined in. */
  readonly ms: number;
}

export interface WorkOptions extends RedisOptions {
  /** All cores by default. */
  readonly threads?: number;
  /** Called when a count that this worker has had a part in is whole. */
  readonly onCount?: (count: FinishedCount) => void;
}

/** A killed worker's batches go to the others after about the first two of these. */
const QUEUE_OPTIONS = {
  lockDuration: 6000,
  stalledInterval: 3000,
  maxStalledCount: 1000,
  drainDelay: 2,
  runRetryDelay: 1000,
};
const LOOK_MS = 500;
const HEARTBEAT_MS = 5000;
/** How long a leaving worker tries to hand its batches back. */
const LEAVE_MS = 1000;

/** Counts batches from the queue until the signal aborts. It rejects if it cannot count one. */
export async function workOnRedis(options: WorkOptions): Promise<void> {
  checkJob(options);
  const { threads = availableParallelism(), signal, onCount } = options;
  const failure = new AbortController();
  const leaving = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);

  await withRedis({ ...options, signal: leaving }, async ({ redis, server }) => {
    const crew = new Crew();
    const strangers = new Set<string>();
    const joined = new Map<string, { count: Count; since: number }>();

    async function attend(batch: Batch): Promise<void> {
      leaving.throwIfAborted();
      if (!(await isKnown(batch))) {
        if (!strangers.has(nameOf(batch)))
          options.onNotice?.(`leaving ${quote(nameOf(batch))} to workers of its own release`);
        strangers.add(nameOf(batch));
        throw new Error("this release cuts that count differently");
      }
      if (!joined.has(nameOf(batch)))
        joined.set(nameOf(batch), { count: batch, since: performance.now() });
      const [key, field] = [totalsKey(batch), String(batch.shard.index)];
      if (/^\d+$/.test((await redis.hget(key, field)) ?? "")) return;
      const total = await crew.count(batch).catch((error: Error) => {
        failure.abort(
          new QueenstoneError("REDIS_FAILED", `cannot count ${nameOf(batch)}: ${error.message}`),
        );
        throw error;
      });
      await redis.hset(key, field, String(total));
    }

    const settings = {
      ...QUEUE_OPTIONS,
      connection: redis,
      prefix: PREFIX,
      concurrency: threads,
      skipVersionCheck: true,
    };
    const worker = new Worker<Batch>(QUEUE, ({ data }) => attend(data), settings);
    // The connection tells of a lost server, and a batch that is lost with it is counted again.
    worker.on("error", () => {});
    options.onNotice?.(
      `working for ${server} on ${threads} ${threads === 1 ? "thread" : "threads"}`,
    );
    try {
      await unlessAborted(watch(redis, joined, leaving, onCount), leaving);
    } finally {
      const closed = worker.close().catch(() => {});
      crew.end();
      await Promise.race([closed, sleep(LEAVE_MS, undefined, { ref: false })]);
      worker.disconnect().catch(() => {});
    }
  }).catch((error) => {
    if (!signal?.aborted) throw error;
  });
}

/** Whether this release has the batch's scheme. */
async function isKnown({ n, impl, scheme, units }: Batch): Promise<boolean> {
  try {
    const plan = (await loadCounter(impl)).plan(n);
    return plan.scheme === scheme && plan.units === units;
  } catch (error) {
    // A runtime that cannot count at all is for the count itself to report.
    return (error as QueenstoneError).code === "WASM_UNSUPPORTED";
  }
}

/** Reports the counts that this worker has joined, as they become whole. */
async function watch(
  redis: Redis,
  joined: Map<string, { count: Count; since: number }>,
  signal: AbortSignal,
  onCount: WorkOptions["onCount"],
): Promise<never> {
  for (;;) {
    await sleep(LOOK_MS, undefined, { signal });
    // A server that refuses writes shows it here. The queue would only try again, for ever.
    await redis.set(HEARTBEAT, 1, "PX", HEARTBEAT_MS);
    for (const [name, { count, since }] of joined) {
      if ((await redis.hlen(totalsKey(count))) < batchCount(count)) continue;
      const totals = await readTotals(redis, count);
      if (totals.size < batchCount(count)) continue;
      joined.delete(name);
      onCount?.({
        n: count.n,
        impl: count.impl,
        total: sumOf(totals),
        ms: performance.now() - since,
      });
    }
  }
}

/** A thread for each batch in hand, kept for the next. */
class Crew {
  readonly #all: Thread[] = [];
  readonly #idle: Thread[] = [];
  #ended = false;

  async count({ n, impl, units, shard }: Batch): Promise<bigint> {
    if (this.#ended) throw new Error("the worker is leaving");
    const thread = this.#idle.pop() ?? this.#hire();
    let total = 0n;
    await thread.count({ impl, n, claims: createClaims(unitsOfShard(units, shard)) }, (share) => {
      total += share.total;
    });
    this.#idle.push(thread);
    return total;
  }

  end(): void {
    this.#ended = true;
    for (const thread of this.#all) thread.end();
  }

  #hire(): Thread {
    this.#all.push(new Thread());
    return this.#all.at(-1)!;
  }
}
