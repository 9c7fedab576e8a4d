// How a count lies in Redis. It is cut into *batches*, each a shard of it and a job on one BullMQ queue.
// A hash holds each finished batch's total, so a batch that is counted twice changes nothing.

import type { Redis } from "ioredis";
import type { Implementation } from "../implementations.js";
import type { Shard, Subject } from "../ledger.js";

/** A change to what is stored needs a new version in these names. */
export const PREFIX = "queenstone:1";
export const QUEUE = "counts";
/** Every worker keeps renewing this key, which otherwise expires. */
export const HEARTBEAT: string = `${PREFIX}:heartbeat`;

/** A job's data. Its shard is the batch. */
export type Batch = Subject;

export interface Count {
  readonly n: number;
  readonly impl: Implementation;
  readonly scheme: string;
  readonly units: number;
}

/** Four times as many for each n, so that a batch takes a second or so until n = 21. */
export function batchCount({ n, units }: Count): number {
  return Math.max(1, Math.min(units, 2 ** Math.max(4, Math.min(2 * n - 31, 15))));
}

/** Implementations that share a scheme are kept apart all the same, so that each can check another. */
export function nameOf({ n, impl, scheme }: Count): string {
  return `n${n}-${impl}-${scheme}`;
}

export function jobIdOf(count: Count, { index }: Shard): string {
  return `${nameOf(count)}-${index}`;
}

export function totalsKey(count: Count): string {
  return `${PREFIX}:totals:${nameOf(count)}`;
}

/** By the batch's index. Anything else in the hash is left out, and so is counted again. */
export async function readTotals(redis: Redis, count: Count): Promise<Map<number, bigint>> {
  const entries = Object.entries(await redis.hgetall(totalsKey(count)));
  const sound = entries.filter(
    ([index, total]) =>
      /^[1-9]\d*$/.test(index) && Number(index) <= batchCount(count) && /^\d+$/.test(total),
  );
  return new Map(sound.map(([index, total]) => [Number(index), BigInt(total)]));
}

export function sumOf(totals: ReadonlyMap<number, bigint>): bigint {
  return [...totals.values()].reduce((sum, total) => sum + total, 0n);
}

/** The larger the hash, the more seldom it is read. */
export function pollMsOf(count: Count): number {
  return 200 + batchCount(count) / 8;
}
