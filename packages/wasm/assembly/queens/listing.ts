// The kernel that lists solutions and completes puzzles. It is compiled with LISTING, which makes each
// board remember its parent. With WIDE too, it takes boards of up to 32 columns instead of 16.

import { listByFrames } from "./images";
import { tabulateShuffles } from "./lanes";
import { squaresOf } from "./rows";
import { search } from "./search";

export { BATCH, keepFundamental, unpack } from "./batches";
export { TALLIES } from "./images";
export { clearKeys, keyCount } from "./keys";
export { ROWS } from "./rows";
export { gatherColumn, sortKeys } from "./sort";

tabulateShuffles();

/** Counts the completions of the masks in `ROWS`, and adds their keys to the list if `recording`. */
export function complete(rows: u32, recording: bool): f64 {
  return f64(search(rows, isTighterBelow(rows), recording));
}

/** Whether the lower rows have fewer squares. A search is smaller if it starts with those. */
function isTighterBelow(rows: u32): bool {
  let balance = 0;
  for (let left = rows, weight = i32(popcnt(rows)) - 1; left !== 0; left &= left - 1, weight -= 2) {
    balance += weight * i32(popcnt(squaresOf(i32(ctz(left)))));
  }
  return balance > 0;
}

export function listEmptyBoard(n: i32, unique: bool, tallying: bool): void {
  if (!isDefined(WIDE)) listByFrames(n, unique, tallying);
}
