// A block is 256 keys of one list, turned on their side. For each byte of a key there is a table, whose
// entry for a value has a bit for each key of the block that shares no diagonal with that value.

import { bitsInChunk, bucketBits, CHUNKS } from "./keys";

export const BLOCK_KEYS = 256;
/** An entry is two vectors. */
export const ENTRY_SHIFT = 5;
export const TABLE_BYTES = 256 << ENTRY_SHIFT;
const BUCKET_BYTES = 2;

export const TABLES: usize = memory.data((CHUNKS + BUCKET_BYTES) * (256 << ENTRY_SHIFT), 64);
export const BUCKET_TABLES: usize = TABLES + CHUNKS * TABLE_BYTES;
/** For each bit of each byte, an entry with the keys that have it. */
const HOLDERS = memory.data((CHUNKS + BUCKET_BYTES) * (8 << ENTRY_SHIFT), 64);
/** The entry with all the keys that there are. */
const EVERY_KEY = memory.data(2 << ENTRY_SHIFT, 64);

/** Returns the bucket's bits that all of the `count` keys have. */
export function tabulateBlock(keys: usize, count: i32): u32 {
  for (let first = 0; first < count; first += 16) transpose(keys + (first << 3), first >> 3);
  memory.fill(EVERY_KEY, 0, 1 << ENTRY_SHIFT);
  memory.fill(EVERY_KEY, 0xff, count >> 3);
  store<u8>(EVERY_KEY + (count >> 3), (i32(1) << (count & 7)) - 1);

  for (let chunk = 0; chunk < CHUNKS; chunk++) tabulate(chunk, bitsInChunk(chunk));
  tabulate(CHUNKS, min(bucketBits, 8));
  tabulate(CHUNKS + 1, max(bucketBits - 8, 0));

  let common: u32 = 0;
  for (let bit = 0; bit < bucketBits; bit++) {
    const entry = BUCKET_TABLES + (bit >> 3) * TABLE_BYTES + (1 << (ENTRY_SHIFT + (bit & 7)));
    common |= u32(!v128.any_true(v128.or(v128.load(entry), v128.load(entry, 16)))) << bit;
  }
  return common;
}

/** Writes sixteen keys' bits into each entry of `HOLDERS`, at this offset. @inline */
function transpose(keys: usize, offset: i32): void {
  const a = quartetAt(keys, false);
  const b = quartetAt(keys + 32, false);
  const c = quartetAt(keys + 64, false);
  const d = quartetAt(keys + 96, false);
  const word = i32x4.splat(0xffff);
  const first = i16x8.narrow_i32x4_u(v128.and(a, word), v128.and(b, word));
  spreadWords(first, i16x8.narrow_i32x4_u(v128.and(c, word), v128.and(d, word)), 0, offset);
  const second = i16x8.narrow_i32x4_u(i32x4.shr_u(a, 16), i32x4.shr_u(b, 16));
  spreadWords(second, i16x8.narrow_i32x4_u(i32x4.shr_u(c, 16), i32x4.shr_u(d, 16)), 2, offset);
  const third = i16x8.narrow_i32x4_u(quartetAt(keys, true), quartetAt(keys + 32, true));
  const rest = i16x8.narrow_i32x4_u(quartetAt(keys + 64, true), quartetAt(keys + 96, true));
  spreadWords(third, rest, CHUNKS, offset);
}

/** The lower or the upper 32 bits of four keys. @inline */
function quartetAt(keys: usize, upper: bool): v128 {
  const low = v128.load(keys);
  const high = v128.load(keys, 16);
  return upper ? i32x4.shuffle(low, high, 1, 3, 5, 7) : i32x4.shuffle(low, high, 0, 2, 4, 6);
}

/** Takes this byte and the next, of eight keys and of eight more. @inline */
function spreadWords(low: v128, high: v128, byte: i32, offset: i32): void {
  const mask = i16x8.splat(0xff);
  spreadBytes(i8x16.narrow_i16x8_u(v128.and(low, mask), v128.and(high, mask)), byte, offset);
  spreadBytes(i8x16.narrow_i16x8_u(i16x8.shr_u(low, 8), i16x8.shr_u(high, 8)), byte + 1, offset);
}

/** @inline */
function spreadBytes(bytes: v128, byte: i32, offset: i32): void {
  const holders = HOLDERS + ((8 * byte) << ENTRY_SHIFT) + offset;
  spreadFourBits(bytes, holders + (4 << ENTRY_SHIFT));
  spreadFourBits(i16x8.shl(bytes, 4), holders);
}

/** Each byte's upper four. @inline */
function spreadFourBits(bytes: v128, holders: usize): void {
  store<u16>(holders, i8x16.bitmask(i16x8.shl(bytes, 3)));
  store<u16>(holders, i8x16.bitmask(i16x8.shl(bytes, 2)), 1 << ENTRY_SHIFT);
  store<u16>(holders, i8x16.bitmask(i16x8.shl(bytes, 1)), 2 << ENTRY_SHIFT);
  store<u16>(holders, i8x16.bitmask(bytes), 3 << ENTRY_SHIFT);
}

/** Each further bit doubles the table. */
function tabulate(byte: i32, bits: i32): void {
  const table = TABLES + byte * TABLE_BYTES;
  v128.store(table, v128.load(EVERY_KEY));
  v128.store(table, v128.load(EVERY_KEY, 16), 16);
  for (let bit = 0; bit < bits; bit++) {
    const holders = HOLDERS + ((8 * byte + bit) << ENTRY_SHIFT);
    const low = v128.load(holders);
    const high = v128.load(holders, 16);
    const known: usize = 1 << (ENTRY_SHIFT + bit);
    for (let entry = table; entry < table + known; entry += 1 << ENTRY_SHIFT) {
      v128.store(entry + known, v128.andnot(v128.load(entry), low));
      v128.store(entry + known, v128.andnot(v128.load(entry, 16), high), 16);
    }
  }
}
