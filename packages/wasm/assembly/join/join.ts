// Counts the pairs of keys, one from each of two lists, that share no diagonal.

import {
  BLOCK_KEYS,
  BUCKET_TABLES,
  ENTRY_SHIFT,
  TABLE_BYTES,
  TABLES,
  tabulateBlock,
} from "./block";
import { bucketBits } from "./keys";
import { bucketEnd, bucketStart, countOf, endOf, keysOf } from "./lists";

export function join(a: usize, b: usize): u64 {
  const tabled = countOf(a) < countOf(b) ? a : b;
  const scanned = a ^ b ^ tabled;
  let pairs: u64 = 0;
  for (let keys = keysOf(tabled); keys < endOf(tabled); keys += 8 * BLOCK_KEYS) {
    const common = tabulateBlock(keys, min(BLOCK_KEYS, i32(endOf(tabled) - keys) >> 3));
    // Only the buckets without any of the block's common bits can hold a partner.
    const open = ((1 << bucketBits) - 1) & ~common;
    let bucket = open;
    do {
      pairs += joinBucket(bucket, bucketStart(scanned, bucket), bucketEnd(scanned, bucket));
      bucket = (bucket - 1) & open;
    } while (bucket !== open);
  }
  return pairs;
}

/** Carry-save counters would save population counts, but V8 runs out of registers for them. @inline */
function joinBucket(bucket: u32, start: usize, end: usize): u64 {
  const near = BUCKET_TABLES + ((bucket & 0xff) << ENTRY_SHIFT);
  const far = BUCKET_TABLES + TABLE_BYTES + ((bucket >> 8) << ENTRY_SHIFT);
  const fitLow = v128.and(v128.load(near), v128.load(far));
  const fitHigh = v128.and(v128.load(near, 16), v128.load(far, 16));
  if (start === end || !v128.any_true(v128.or(fitLow, fitHigh))) return 0;

  let pairs: u64 = 0;
  let key = start;
  do {
    pairs += bitsIn(lowPartners(key), fitLow) + bitsIn(highPartners(key), fitHigh);
    key += 8;
  } while (key < end);
  return pairs;
}

/** Where a key's chunk has its entry, in that chunk's table. @inline */
function entryOf(key: usize, chunk: i32): usize {
  return usize(load<u8>(key + chunk)) << ENTRY_SHIFT;
}

/** The first half of the block's keys that fit this one's chunks. @inline */
function lowPartners(key: usize): v128 {
  const first = v128.and(
    v128.load(entryOf(key, 0), TABLES),
    v128.load(entryOf(key, 1), TABLES + TABLE_BYTES),
  );
  const third = v128.load(entryOf(key, 2), TABLES + 2 * TABLE_BYTES);
  return v128.and(first, v128.and(third, v128.load(entryOf(key, 3), TABLES + 3 * TABLE_BYTES)));
}

/** @inline */
function highPartners(key: usize): v128 {
  const first = v128.and(
    v128.load(entryOf(key, 0), TABLES + 16),
    v128.load(entryOf(key, 1), TABLES + 16 + TABLE_BYTES),
  );
  const third = v128.load(entryOf(key, 2), TABLES + 16 + 2 * TABLE_BYTES);
  return v128.and(
    first,
    v128.and(third, v128.load(entryOf(key, 3), TABLES + 16 + 3 * TABLE_BYTES)),
  );
}

/** @inline */
function bitsIn(partners: v128, fit: v128): u64 {
  const bits = v128.and(partners, fit);
  return popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1));
}
