// Lists all the solutions of an empty board with about an eighth of the search: it searches one frame
// of each class, and turns the keys that it finds into those of the other frames.

import { growMemoryTo } from "../heap";
import { freeRows, size, writeRows } from "./board";
import { listFrames, placeClass } from "./frames";
import { clearKeys, endKeysAt, KEY_BYTES, keyAddress, keysEnd } from "./keys";
import { search } from "./search";

/** The values of a key's byte, which holds the columns of two rows. @shared */
const PREFIXES = 256;
/** For each top byte of a key, how many keys have it. */
export const TALLIES = memory.data(PREFIXES * 4, 4);
/** For each byte of a key and each of its values, what its two queens add to the transposed key. */
const TRANSPOSITIONS = memory.data(8 * PREFIXES * 8, 8);

/** The key with every queen in the last column. */
let lastColumns: u64 = 0;

/**
 * Fills the list of keys, in no order, for n from 5 to 16. It gets the fundamental solutions if
 * `unique`, and otherwise the first half of all solutions, whose mirror images are the second half.
 * With `tallying`, the keys are only counted in `TALLIES`, and the list stays empty.
 */
export function listByFrames(n: i32, unique: bool, tallying: bool): void {
  assert(n >= 5 && n <= 16, "the size is out of range");
  clearKeys((1 << n) - 1, (1 << n) - 1);
  lastColumns = (u64(n - 1) * 0x1111111111111111) << (64 - 4 * n);
  memory.fill(TALLIES, 0, PREFIXES * 4);
  tabulateTranspositions(n);
  const classes = listFrames(n);
  for (let index = 0; index < classes; index++) {
    const frames = placeClass(index);
    const first = keysEnd;
    writeRows();
    search(freeRows, false, true);
    if (unique) keepLeastImages(first, frames);
    else addImages(first, frames);
    if (tallying) moveKeysToTallies();
  }
}

function moveKeysToTallies(): void {
  for (let at = keyAddress(0), end = keysEnd; at < end; at += KEY_BYTES) {
    const slot = usize(load<u8>(at, 7)) << 2;
    store<u32>(slot, load<u32>(slot, TALLIES) + 1, TALLIES);
  }
  endKeysAt(keyAddress(0));
}

/**
 * Replaces the keys from `first` on with their images in each of the class's `frames`, but keeps only
 * the lesser of two mirror images. A class of four or two has a frame that a half turn or a quarter
 * turn leaves as it is, so the images under that turn have been found already.
 */
function addImages(first: usize, frames: i32): void {
  const end = keysEnd;
  const stride = end - first;
  growMemoryTo(first + 4 * stride);
  for (let at = first; at < end; at += KEY_BYTES) {
    const key = load<u64>(at);
    const other = transposed(at);
    store<u64>(at, orMirrored(key));
    store<u64>(at + stride, orMirrored(other));
    store<u64>(at + 2 * stride, orMirrored(flipped(key)));
    store<u64>(at + 3 * stride, orMirrored(flipped(other)));
  }
  endKeysAt(first + usize(frames / 2) * stride);
}

/**
 * Replaces the keys from `first` on with their least images. Solutions that a turn of a symmetric
 * frame maps onto each other have the same one, so only the least of them is kept.
 */
function keepLeastImages(first: usize, frames: i32): void {
  const end = keysEnd;
  let kept = first;
  for (let at = first; at < end; at += KEY_BYTES) {
    const key = load<u64>(at);
    const other = transposed(at);
    const upsideDown = flipped(key);
    const otherUpsideDown = flipped(other);
    if (frames <= 4 && mirrored(upsideDown) < key) continue;
    if (frames <= 2 && min(mirrored(other), otherUpsideDown) < key) continue;
    const least = min(orMirrored(key), orMirrored(upsideDown));
    store<u64>(kept, min(least, min(orMirrored(other), orMirrored(otherUpsideDown))));
    kept += KEY_BYTES;
  }
  endKeysAt(kept);
}

/** Left and right swapped. @inline */
export function mirrored(key: u64): u64 {
  return lastColumns - key;
}

/** The lesser of a key and its mirror image. @inline */
function orMirrored(key: u64): u64 {
  return min(key, mirrored(key));
}

/** Top and bottom swapped. @inline */
function flipped(key: u64): u64 {
  const reversed = bswap<u64>(key);
  const low: u64 = 0x0f0f0f0f0f0f0f0f;
  return (((reversed & low) << 4) | ((reversed >> 4) & low)) << (64 - 4 * size);
}

/** The key at this address, with rows and columns swapped. @inline */
function transposed(at: usize): u64 {
  return transposedHalf(at, 0) | transposedHalf(at, 4);
}

/** @inline */
function transposedHalf(at: usize, byte: i32): u64 {
  const low = transposedByte(at, byte) | transposedByte(at, byte + 1);
  return low | transposedByte(at, byte + 2) | transposedByte(at, byte + 3);
}

/** @inline */
function transposedByte(at: usize, byte: i32): u64 {
  return load<u64>(TRANSPOSITIONS + byte * PREFIXES * 8 + (usize(load<u8>(at + byte)) << 3));
}

function tabulateTranspositions(n: i32): void {
  for (let entry = 0; entry < 8 * PREFIXES; entry++) {
    const row = 14 - 2 * (entry / PREFIXES);
    const upper = row < n ? (u64(row) << 60) >> (4 * ((entry >> 4) & 15)) : 0;
    const lower = row + 1 < n ? (u64(row + 1) << 60) >> (4 * (entry & 15)) : 0;
    store<u64>(entry * 8, upper | lower, TRANSPOSITIONS);
  }
}
