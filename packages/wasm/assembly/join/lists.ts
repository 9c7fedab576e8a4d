// A list of halves, sorted by bucket. It is its count, then for each bucket where its keys start and
// end (32 bits each), and then the keys.
//
// Buckets follow each other in Gray's code, so neighbouring keys differ in few of their bucket's bits.

import { reach } from "./arena";
import { BUCKET_SHIFT, bucketBits } from "./keys";

const HEADER: usize = 8;

/** @inline */
export function countOf(list: usize): i32 {
  return load<i32>(list);
}

/** @inline */
export function keysOf(list: usize): usize {
  return list + HEADER + (8 << bucketBits);
}

/** @inline */
export function endOf(list: usize): usize {
  return keysOf(list) + (countOf(list) << 3);
}

/** @inline */
export function bucketStart(list: usize, bucket: u32): usize {
  return load<usize>(list + (bucket << 3), HEADER);
}

/** @inline */
export function bucketEnd(list: usize, bucket: u32): usize {
  return load<usize>(list + (bucket << 3), HEADER + 4);
}

/** @inline */
export function bucketOf(key: usize): u32 {
  return load<u16>(key, BUCKET_SHIFT >> 3);
}

/** Makes a list of the keys that have been written from `keysOf(list)` up to `end`. */
export function sortList(list: usize, end: usize): void {
  const keys = keysOf(list);
  const bytes = end - keys;
  reach(end + bytes);
  memory.copy(end, keys, bytes);
  memory.fill(list, 0, keys - list);
  store<i32>(list, bytes >> 3);

  const ends = list + HEADER + 4;
  for (let key = end; key < end + bytes; key += 8) advance(ends + (bucketOf(key) << 3));
  let start = keys;
  for (let place = 0; place < 1 << bucketBits; place++) {
    const slot = ends + ((place ^ (place >> 1)) << 3);
    const length = load<usize>(slot);
    store<usize>(slot - 4, start);
    store<usize>(slot, start);
    start += length;
  }
  for (let key = end; key < end + bytes; key += 8) {
    store<u64>(advance(ends + (bucketOf(key) << 3)), load<u64>(key));
  }
}

/** Moves a pointer on by a key, and returns what it was. @inline */
function advance(pointer: usize): usize {
  const was = load<usize>(pointer);
  store<usize>(pointer, was + 8);
  return was;
}
