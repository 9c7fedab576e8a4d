// One pass over a batch, a board at a time. See search.ts for what a pass does.

import {
  allowedOf,
  batchOf,
  gapOf,
  LEFT,
  LEVEL_BYTES,
  MASK_BYTES,
  OPEN,
  RIGHT,
  setTop,
  topOf,
} from "./levels";

/** Writes a board above a stack's top, and moves the top over it only if it is `kept`. @inline */
function push(top: usize, kept: usize, columns: u32, left: u32, right: u32, open: u32): usize {
  store<u32>(top, columns);
  store<u32>(top, left, LEFT);
  store<u32>(top, right, RIGHT);
  store<u32>(top, open, OPEN);
  return top + kept * MASK_BYTES;
}

/** Inlined, so that `closing` costs no branch. @inline */
function pass(level: usize, closing: bool): u32 {
  const next = level + LEVEL_BYTES;
  const gap = gapOf(level);
  const nextGap = gapOf(next);
  const nextAllowed = allowedOf(next);
  const secondAllowed = allowedOf(next + LEVEL_BYTES);
  const end = topOf(level);
  let board = batchOf(level);
  let top = board;
  let nextTop = topOf(next);
  let solutions: u32 = 0;

  do {
    const columns = load<u32>(board);
    const left = load<u32>(board, LEFT);
    const right = load<u32>(board, RIGHT);
    const open = load<u32>(board, OPEN);
    const untried = open & (open - 1);
    const queen = open ^ untried;
    top = push(top, usize(untried !== 0), columns, left, right, untried);

    const childColumns = columns | queen;
    const childLeft = (left | queen) << gap;
    const childRight = (right | queen) >> gap;
    const childOpen = nextAllowed & ~(childColumns | childLeft | childRight);
    if (closing) {
      solutions += u32(childOpen !== 0);
    } else {
      const attacked = childColumns | (childLeft << nextGap) | (childRight >> nextGap);
      const alive = usize(u64(childOpen) * u64(secondAllowed & ~attacked) !== 0);
      nextTop = push(nextTop, alive, childColumns, childLeft, childRight, childOpen);
    }
    board += MASK_BYTES;
  } while (board < end);

  setTop(level, top);
  setTop(next, nextTop);
  return solutions;
}

export function extendScalar(level: usize): void {
  pass(level, false);
}

export function closeScalar(level: usize): u32 {
  return pass(level, true);
}
