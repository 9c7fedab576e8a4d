// *Correction history*. The network misjudges similar positions alike, and in one search the same
// moves recur in many lines. So the search records, under the last two moves, how far its results
// were from the evaluations, and corrects later evaluations by that.

import { CORRECTION_PAIR, CORRECTION_RATE, CORRECTION_SINGLE } from "./parameters";
import { moveInto, ply, toMove } from "./position";
import { POINTS } from "./rules";

/** 16 bits for each colour and point: as the last move, and then as the move before it. */
const SINGLES_BYTES = 8 * POINTS;
const SINGLES = memory.data(SINGLES_BYTES, 64);
/** 16 bits for each hash of both moves. */
const PAIR_BITS = 15;
const PAIRS = memory.data(2 << PAIR_BITS, 64);
/** An entry stays within 2 to this power. */
const ENTRY_SHIFT = 12;
const LARGEST_CHANGE = 1 << (ENTRY_SHIFT - 2);

/** The entry of the move that was made `back` plies before the last one. @inline */
function singleEntry(back: i32): usize {
  return SINGLES + (((2 * back + toMove) * POINTS + moveInto(ply - back)) << 1);
}

/** @inline */
function pairEntry(): usize {
  const moves = (toMove * POINTS + moveInto(ply)) * POINTS + moveInto(ply - 1);
  return PAIRS + (((u32(moves) * 0x9e3779b1) >>> (32 - PAIR_BITS)) << 1);
}

/** What to add to this position's evaluation. @inline */
export function correction(): i32 {
  const singles = i32(load<i16>(singleEntry(0))) + i32(load<i16>(singleEntry(1)));
  return (singles * CORRECTION_SINGLE + i32(load<i16>(pairEntry())) * CORRECTION_PAIR) >> 8;
}

/** Learns from a search that scored `error` above the corrected evaluation. Deeper ones count more. */
export function updateCorrection(error: i32, depth: i32): void {
  const wanted = (error * depth * CORRECTION_RATE) >> 9;
  const change = max(-LARGEST_CHANGE, min(wanted, LARGEST_CHANGE));
  adjust(singleEntry(0), change);
  adjust(singleEntry(1), change);
  adjust(pairEntry(), change);
}

/** Old results fade as new ones come. @inline */
function adjust(entry: usize, change: i32): void {
  const value: i32 = load<i16>(entry);
  store<i16>(entry, value + change - ((value * abs(change)) >> ENTRY_SHIFT));
}

export function clearCorrections(): void {
  memory.fill(SINGLES, 0, SINGLES_BYTES);
  memory.fill(PAIRS, 0, 2 << PAIR_BITS);
}
