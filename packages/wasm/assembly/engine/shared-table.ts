// The way to the table that the threads of a search share. It lies outside this kernel's memory, so
// the host copies one bucket in or one entry out. No thread takes a lock, and an entry may therefore
// be *torn*: made of parts that different threads wrote.
//
// An entry's key is stored XORed with a hash of its data, so a torn entry decodes to a key that no
// position has. The data itself would not do in place of the hash. The host writes 32 bits at a time,
// and the score of one entry with the bound of another for the same position would still pass.

/** Copies the bucket with this number to `BUCKET_COPY`. */
declare function readBucket(bucket: u32): void;
/** Copies the entry at this offset in `BUCKET_COPY` back to the bucket that was read last. */
declare function writeEntry(offset: usize): void;

/** 64 bits of key, and then 64 bits of data. @shared */
export const ENTRY: usize = 16;
/** One cache line. @shared */
export const BUCKET: usize = 4 * ENTRY;
const DATA: usize = 8;

export const BUCKET_COPY: usize = memory.data(i32(BUCKET), 64);

let buckets: u64 = 0;
let salt: u64 = 0;

/** Entries of other generations decode to wrong keys too, so the table never has to be cleared. */
export function openSharedTable(bytes: u32, generation: u32): void {
  buckets = bytes / u32(BUCKET);
  salt = hash(~u64(generation));
}

/** Fills `BUCKET_COPY` with a position's bucket, in the form of this thread's own table. */
export function fetchBucket(key: u64): void {
  readBucket(u32(((key >> 32) * buckets) >> 32));
  for (let entry = BUCKET_COPY; entry < BUCKET_COPY + BUCKET; entry += ENTRY) toggleKey(entry);
}

/** Shares an entry of `BUCKET_COPY`. */
export function publishEntry(entry: usize): void {
  toggleKey(entry);
  writeEntry(entry - BUCKET_COPY);
}

/** Encodes a plain key, or decodes an encoded one. @inline */
function toggleKey(entry: usize): void {
  store<u64>(entry, load<u64>(entry) ^ hash(load<u64>(entry, DATA) ^ salt));
}

/** A bijection in which every bit of the result depends on every bit of the value. @inline */
function hash(value: u64): u64 {
  const odd = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
  let mixed = (value ^ (value >> 32)) * odd;
  mixed = (mixed ^ (mixed >> 29)) * odd;
  return mixed ^ (mixed >> 32);
}
