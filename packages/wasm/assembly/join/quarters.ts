// Every way to put queens on given rows and columns of a quarter, one row at a time for all of them.
// No branch depends on a board: a child is always written, and kept only if its queen is safe.

import { CORNER_SHIFT, centreKey, ROW_BYTES, squaresOf } from "./keys";
import { half, size } from "./units";

/** A partial quarter is its key, and then a mask of its free columns. */
const PARTIAL: usize = 16;
const FREE: usize = 8;
const WITHOUT_CORNER: u64 = (1 << CORNER_SHIFT) - 1;

/**
 * Room for the partial quarters of one row, or for a quarter's keys. No quarter up to n = 24
 * needs more, and `listQuarter` would trap rather than overrun it. @inline */
export function quarterBytes(): usize {
  return PARTIAL << max(2 * (size - half) - 3, 8);
}

/** Writes the keys from `keys` on, and returns their end. `scratch` has twice `quarterBytes`. */
export function listQuarter(
  quarter: i32,
  rows: u32,
  columns: u32,
  scratch: usize,
  keys: usize,
): usize {
  let parents = scratch;
  let children = scratch + quarterBytes();
  let end = parents + PARTIAL;
  store<u64>(parents, centreKey);
  store<u32>(parents, columns, FREE);
  // The inner rows come first, since they end the most boards.
  let left = rows;
  while (left & (left - 1)) {
    const row = 31 - clz(left);
    if ((end - parents) * popcnt(left) > quarterBytes()) unreachable();
    end = addRow(squaresOf(quarter) + row * ROW_BYTES, parents, end, children);
    left ^= 1 << row;
    const spent = parents;
    parents = children;
    children = spent;
  }

  if (left !== 0) return addLastRow(squaresOf(quarter) + ctz(left) * ROW_BYTES, parents, end, keys);
  store<u64>(keys, 0);
  return keys + 8;
}

/** Each parent has one column left. @inline */
function addLastRow(squares: usize, parents: usize, end: usize, keys: usize): usize {
  const kept = WITHOUT_CORNER & ~centreKey;
  let child = keys;
  for (let parent = parents; parent < end; parent += PARTIAL) {
    const key = load<u64>(parent);
    const queen = load<u64>(squares + (ctz(load<u32>(parent, FREE)) << 3));
    store<u64>(child, (key | queen) & kept);
    child += usize((key & queen) === 0) << 3;
  }
  return child;
}

/** @inline */
function addRow(squares: usize, parents: usize, end: usize, children: usize): usize {
  let child = children;
  for (let parent = parents; parent < end; parent += PARTIAL) {
    const key = load<u64>(parent);
    const free = load<u32>(parent, FREE);
    for (let untried = free; untried !== 0; untried &= untried - 1) {
      const queen = load<u64>(squares + (ctz(untried) << 3));
      store<u64>(child, key | queen);
      store<u32>(child, free ^ (untried & -untried), FREE);
      child += usize((key & queen) === 0) * PARTIAL;
    }
  }
  return child;
}
