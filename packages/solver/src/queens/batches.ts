// Counts the ways to fill a frame's free rows, with no branch that depends on a single board: a
// processor cannot predict those, and a recursive search spends most of its time recovering.
//
// Each free row has a level: a stack of the partial boards that wait for a queen in that row. A
// partial board is four masks side by side in `boards`, named as in bitboard.ts. A pass takes a
// batch off one stack and gives each board a queen on its lowest open square. Boards with squares
// still to try go back. Their children go on the next stack, unless either of the next two rows
// has no square left. Every board is written; the stack's top moves over it only if it is kept.

import type { FreeRow } from "./frames.js";
import { MAX_COUNT_SIZE } from "./limits.js";

const COLUMNS = 0;
const LEFT = 1;
const RIGHT = 2;
const OPEN = 3;
const BOARD = 4;

const BATCH = 256 * BOARD;
/** A stack holds under one batch before a pass adds one. */
const LEVEL = 2 * BATCH;

// Constant arrays at module level let the compiler drop their loads from the loops.
const boards = /* @__PURE__ */ new Int32Array(MAX_COUNT_SIZE * LEVEL);
/** For each level: the index above its top board, its row's squares, and the way to the next. */
const tops = /* @__PURE__ */ new Int32Array(MAX_COUNT_SIZE);
const allowed = /* @__PURE__ */ new Int32Array(MAX_COUNT_SIZE);
const gaps = /* @__PURE__ */ new Int32Array(MAX_COUNT_SIZE);

export function countCompletions(rows: readonly FreeRow[]): number {
  if (rows.some((row) => row.allowed === 0)) return 0;
  // With one free row or none, there is no choice left.
  if (rows.length < 2) return 1;

  for (let level = 0; level < rows.length; level++) {
    tops[level] = level * LEVEL;
    allowed[level] = rows[level]!.allowed;
    if (level > 0) gaps[level - 1] = rows[level]!.row - rows[level - 1]!.row;
  }
  write(0, 0, 0, 0, allowed[0]!);
  tops[0] = BOARD;

  const closingLevel = rows.length - 2;
  let found = 0;
  for (let level = 0; level <= closingLevel; level++) found += drain(level, BOARD, closingLevel);
  return found;
}

/** Makes passes while a stack holds `least` or more. Deeper levels wait for full batches. */
function drain(level: number, least: number, closingLevel: number): number {
  let found = 0;
  while (tops[level]! >= level * LEVEL + least) {
    if (level === closingLevel) {
      found += close(level);
    } else {
      extend(level);
      found += drain(level + 1, BATCH, closingLevel);
    }
  }
  return found;
}

function extend(level: number): void {
  const gap = gaps[level]!;
  const nextGap = gaps[level + 1]!;
  const nextAllowed = allowed[level + 1]!;
  const secondAllowed = allowed[level + 2]!;
  const end = tops[level]!;
  let top = Math.max(level * LEVEL, end - BATCH);
  let nextTop = tops[level + 1]!;

  for (let board = top; board < end; board += BOARD) {
    const columns = boards[board + COLUMNS]!;
    const left = boards[board + LEFT]!;
    const right = boards[board + RIGHT]!;
    const open = boards[board + OPEN]!;
    const untried = open & (open - 1);
    const queen = open ^ untried;
    write(top, columns, left, right, untried);
    top += BOARD & ifAny(untried);

    const childColumns = columns | queen;
    const childLeft = (left | queen) << gap;
    const childRight = (right | queen) >> gap;
    const childOpen = nextAllowed & ~(childColumns | childLeft | childRight);
    const attacked = childColumns | (childLeft << nextGap) | (childRight >> nextGap);
    write(nextTop, childColumns, childLeft, childRight, childOpen);
    nextTop += BOARD & ifAny(childOpen) & ifAny(secondAllowed & ~attacked);
  }
  tops[level] = top;
  tops[level + 1] = nextTop;
}

/** Empties the stack of the last row but one, where each queen leaves exactly one column. */
function close(level: number): number {
  const gap = gaps[level]!;
  const lastAllowed = allowed[level + 1]!;
  let found = 0;
  for (let board = level * LEVEL; board < tops[level]!; board += BOARD) {
    for (let open = boards[board + OPEN]!; open !== 0; open &= open - 1) {
      const queen = open & -open;
      const left = (boards[board + LEFT]! | queen) << gap;
      const right = (boards[board + RIGHT]! | queen) >> gap;
      found += 1 & ifAny(lastAllowed & ~(boards[board + COLUMNS]! | queen | left | right));
    }
  }
  tops[level] = level * LEVEL;
  return found;
}

function write(board: number, columns: number, left: number, right: number, open: number): void {
  boards[board + COLUMNS] = columns;
  boards[board + LEFT] = left;
  boards[board + RIGHT] = right;
  boards[board + OPEN] = open;
}

/** All ones if a mask has any square, else zero, without a branch. */
function ifAny(mask: number): number {
  return (0 - mask) >> 31;
}
