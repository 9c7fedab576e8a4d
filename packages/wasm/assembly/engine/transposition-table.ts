// The transposition table. It lies past the static data, in buckets of one cache line. With several
// threads, each has such a table, and the deeper entries also go to the one in shared-table.ts.

import { ply, zobristKey } from "./position";
import {
  BUCKET,
  BUCKET_COPY,
  ENTRY,
  fetchBucket,
  openSharedTable,
  publishEntry,
} from "./shared-table";
import { INFINITE, PLY, PROVEN } from "./units";

export const UPPER = 1;
export const LOWER = 2;
export const EXACT = UPPER | LOWER;

/** An entry starts with all 64 bits of the Zobrist key, to make false proofs unlikely. */
const SCORE: usize = 8;
/** 32 bits: the depth, and above it the network's assessment. */
const DEPTH: usize = 10;
const DEPTH_BITS = 13;
/** From the lowest bit up: the move, the bound, and the number of the search. */
const DETAILS: usize = 14;
const BOUND_SHIFT = 9;
const AGE_SHIFT = 11;
const AGES = 32;
const PAGE_SHIFT = 16;
/**
 * In choosing an entry to replace, each search since it was stored counts as this much less depth.
 */
const AGE_COST = 4 * PLY;
/** Shallower nodes are many and cheap to search again, so each thread keeps those to itself. */
const SHARED_DEPTH = 3 * PLY;

let table: usize = 0;
let buckets: u64 = 0;
let age = 0;
/** Nodes of at least this depth use the shared table. */
let sharedDepth = i32.MAX_VALUE;

/** Returns whether there was the memory. The table must then be cleared. */
export function sizeTable(bytes: usize): bool {
  table = (__heap_base + BUCKET) & ~(BUCKET - 1);
  const missing = i32((table + bytes) >> PAGE_SHIFT) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) return false;
  buckets = bytes / BUCKET;
  return true;
}

export function clearTable(): void {
  memory.fill(table, 0, usize(buckets) * BUCKET);
  age = 0;
}

export function ageTable(): void {
  age = (age + 1) % AGES;
}

/** All threads must give the same arguments. */
export function shareTable(bytes: u32, generation: u32, search: i32): void {
  openSharedTable(bytes, generation);
  age = search % AGES;
  sharedDepth = SHARED_DEPTH;
}

export function unshareTable(): void {
  sharedDepth = i32.MAX_VALUE;
}

/** @inline */
export function bucketOf(position: u64): usize {
  return table + usize(((position >> 32) * buckets) >> 32) * BUCKET;
}

/** The position's entry, or 0. It holds until the next probe or store. @inline */
export function probeTable(depth: i32): usize {
  const shared = depth >= sharedDepth ? probeSharedTable() : 0;
  return shared !== 0 ? shared : probeBucket(bucketOf(zobristKey));
}

function probeSharedTable(): usize {
  fetchBucket(zobristKey);
  return probeBucket(BUCKET_COPY);
}

/** @inline */
function probeBucket(bucket: usize): usize {
  let found: usize = 0;
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    found = select<usize>(entry, found, load<u64>(entry) === zobristKey);
  }
  return found !== 0 && boundIn(found) !== 0 ? found : 0;
}

/** @inline */
export function scoreIn(entry: usize): i32 {
  return adjustWinDistance(load<i16>(entry, SCORE), -ply);
}

/** @inline */
export function assessmentIn(entry: usize): i32 {
  return load<i32>(entry, DEPTH) >> DEPTH_BITS;
}

/** @inline */
export function depthIn(entry: usize): i32 {
  return load<u16>(entry, DEPTH) & ((1 << DEPTH_BITS) - 1);
}

/** @inline */
export function moveIn(entry: usize): i32 {
  return load<u16>(entry, DETAILS) & ((1 << BOUND_SHIFT) - 1);
}

/** @inline */
export function boundIn(entry: usize): i32 {
  return (load<u16>(entry, DETAILS) >> BOUND_SHIFT) & EXACT;
}

/** An entry counts a proof's plies from its own position, not from the root. @inline */
function adjustWinDistance(score: i32, plies: i32): i32 {
  return score >= PROVEN ? score + plies : score <= -PROVEN ? score - plies : score;
}

export function storeEntry(score: i32, bound: i32, depth: i32, move: i32, assessment: i32): void {
  const bucket = bucketOf(zobristKey);
  assert(
    bucket >= table && bucket < table + usize(buckets) * BUCKET,
    "an entry is outside the table",
  );
  assert(abs(score) < INFINITE && depth >> DEPTH_BITS === 0, "a score or a depth is out of range");
  storeInBucket(bucket, score, bound, depth, move, assessment);
  if (depth < sharedDepth) return;
  fetchBucket(zobristKey);
  const entry = storeInBucket(BUCKET_COPY, score, bound, depth, move, assessment);
  if (entry !== 0) publishEntry(entry);
}

/** Returns the entry, or 0 if a much deeper one for the position stays. @inline */
function storeInBucket(
  bucket: usize,
  score: i32,
  bound: i32,
  depth: i32,
  move: i32,
  assessment: i32,
): usize {
  const entry = entryToReplace(bucket);
  const samePosition = load<u64>(entry) === zobristKey && bound !== EXACT && abs(score) < PROVEN;
  if (samePosition && replacementValueOf(entry) > depth + 3 * PLY) return 0;
  store<u64>(entry, zobristKey);
  store<i16>(entry, adjustWinDistance(score, ply), SCORE);
  store<i32>(entry, depth | (assessment << DEPTH_BITS), DEPTH);
  store<u16>(entry, move | (bound << BOUND_SHIFT) | (age << AGE_SHIFT), DETAILS);
  return entry;
}

/** @inline */
function entryToReplace(bucket: usize): usize {
  let weakest = bucket;
  let least = i32.MAX_VALUE;
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    const worth = select<i32>(
      i32.MIN_VALUE,
      replacementValueOf(entry),
      load<u64>(entry) === zobristKey,
    );
    weakest = select<usize>(entry, weakest, worth < least);
    least = min(least, worth);
  }
  return weakest;
}

/** @inline */
function replacementValueOf(entry: usize): i32 {
  const details: i32 = load<u16>(entry, DETAILS);
  const searchesSince = (age - (details >> AGE_SHIFT)) & (AGES - 1);
  return select<i32>(depthIn(entry) - AGE_COST * searchesSince, -AGE_COST * AGES, details !== 0);
}
