// Turns a batch of solutions into text, by copying pieces of text that the host has prepared.

import { MAX_ROWS } from "./rows";

/** The most solutions that one call takes. @shared */
export const TEXT_SOLUTIONS = 4096;
/** The longest piece: a row of the widest board, as a picture. @shared */
export const MAX_PIECE_BYTES = 64;
/** A piece is its text and then, at `MAX_PIECE_BYTES`, its length. @shared */
export const PIECE_BYTES = 128;

// The pieces, in order: each column's queen in any row but the last, each column's queen in the last
// row, the text before a solution's number, and the text after it.
const LAST_ROW = MAX_ROWS;
const BEFORE_NUMBER = 2 * MAX_ROWS;
const AFTER_NUMBER = BEFORE_NUMBER + 1;
export const PIECES = memory.data((AFTER_NUMBER + 1) * PIECE_BYTES, 16);

/** Pieces this short are copied two at a time. */
const PAIRED_PIECE_BYTES = 3;
/** For the two bytes of two queens' columns, eight bytes: their text, and in the last its length. */
const PAIRS = memory.data((MAX_ROWS << 8) * 8, 8);

export const COLUMNS = memory.data(TEXT_SOLUTIONS * MAX_ROWS);
export const TEXT = memory.data(TEXT_SOLUTIONS * (MAX_ROWS + 3) * MAX_PIECE_BYTES, 16);

/**
 * Writes the text of the solutions in `COLUMNS`, and returns its length. They are numbered from
 * `number` on, or not at all if that is 0. `longest` is the length of the longest piece
 * for a queen before the last row.
 */
export function format(n: i32, count: i32, number: f64, longest: i32): i32 {
  assert(n <= MAX_ROWS && count <= TEXT_SOLUTIONS, "the batch is too large");
  const inPairs = longest <= PAIRED_PIECE_BYTES;
  if (inPairs) tabulatePairs(n);
  let end = TEXT;
  for (let index = 0, queen = COLUMNS; index < count; index++) {
    end = append(end, BEFORE_NUMBER);
    if (number !== 0) end = append(appendNumber(end, u64(number) + index), AFTER_NUMBER);
    const last = queen + n - 1;
    if (inPairs) for (; queen + 1 < last; queen += 2) end = appendPair(end, load<u16>(queen));
    while (queen < last) end = append(end, load<u8>(queen++));
    end = append(end, LAST_ROW + load<u8>(queen++));
  }
  return i32(end - TEXT);
}

/** It copies whole vectors, and the next piece overwrites what is too much. @inline */
function append(end: usize, index: i32): usize {
  const piece = usize(index * PIECE_BYTES);
  const length = load<u8>(piece, PIECES + MAX_PIECE_BYTES);
  v128.store(end, v128.load(piece, PIECES));
  if (length > 16) {
    v128.store(end, v128.load(piece, PIECES + 16), 16);
    v128.store(end, v128.load(piece, PIECES + 32), 32);
    v128.store(end, v128.load(piece, PIECES + 48), 48);
  }
  return end + length;
}

/** @inline */
function appendPair(end: usize, columns: usize): usize {
  const pair = load<u64>(columns << 3, PAIRS);
  store<u64>(end, pair);
  return end + usize(pair >> 56);
}

/** `append` writes past a pair's end, so the pairs must be made in rising order. */
function tabulatePairs(n: i32): void {
  for (let second = 0; second < n; second++) {
    for (let first = 0; first < n; first++) {
      const pair = PAIRS + (((second << 8) | first) << 3);
      store<u8>(pair, append(append(pair, first), second) - pair, 7);
    }
  }
}

/** @inline */
function appendNumber(start: usize, number: u64): usize {
  let end = start;
  for (let power: u64 = 1; power <= number; power *= 10) end++;
  for (let at = end, rest = number; at > start; rest /= 10) store<u8>(--at, 48 + (rest % 10));
  return end;
}
