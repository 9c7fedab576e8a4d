// Proof numbers, and where vct-solver.ts keeps them: in the memory of the transposition table, which
// must therefore be cleared before and after.
//
// A node's *numbers* are 64 bits. From the lowest up, they hold the proof number, the disproof
// number, and for a solved node its best move and the moves to the end. The proof number and the
// disproof number are never both 0, so 0 stands for no entry.

import { BUCKET, ENTRY } from "./shared-table";
import { bucketOf } from "./transposition-table";

const NUMBER_BITS = 20;
const MOVE_SHIFT = 2 * NUMBER_BITS;
const LENGTH_SHIFT = MOVE_SHIFT + 9;
const LONGEST = 255;
/** An entry's highest bits hold the logarithm of the nodes that it cost. */
const WORK_SHIFT = LENGTH_SHIFT + 8;
const NUMBERS: usize = 8;

/** The number of a proof that is impossible. */
export const NEVER = (1 << NUMBER_BITS) - 1;

/** @inline */
export function proofNumbers(proof: i32, disproof: i32, move: i32, length: i32): u64 {
  const result = (u64(move) << MOVE_SHIFT) | (u64(min(length, LONGEST)) << LENGTH_SHIFT);
  return u64(proof) | (u64(disproof) << NUMBER_BITS) | result;
}

/** @inline */
export function proofOf(numbers: u64): i32 {
  return i32(numbers) & NEVER;
}

/** @inline */
export function disproofOf(numbers: u64): i32 {
  return i32(numbers >> NUMBER_BITS) & NEVER;
}

/** @inline */
export function moveOf(numbers: u64): i32 {
  return i32(numbers >> MOVE_SHIFT) & ((1 << (LENGTH_SHIFT - MOVE_SHIFT)) - 1);
}

/** @inline */
export function lengthOf(numbers: u64): i32 {
  return i32(numbers >> LENGTH_SHIFT) & LONGEST;
}

export function probeNumbers(key: u64): u64 {
  const bucket = bucketOf(key);
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    if (load<u64>(entry) === key) return load<u64>(entry, NUMBERS);
  }
  return 0;
}

/** Replaces the position's own entry, or else the one that is cheapest to find again. */
export function storeNumbers(key: u64, numbers: u64, work: i64): void {
  const bucket = bucketOf(key);
  let cheapest = bucket;
  let cost = u64(64 - clz(work + 1));
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    if (load<u64>(entry) === key) {
      cheapest = entry;
      cost = max(cost, load<u64>(entry, NUMBERS) >> WORK_SHIFT);
      break;
    }
    if (load<u64>(entry, NUMBERS) < load<u64>(cheapest, NUMBERS)) cheapest = entry;
  }
  store<u64>(cheapest, key);
  store<u64>(cheapest, numbers | (cost << WORK_SHIFT), NUMBERS);
}
