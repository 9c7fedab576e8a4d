// The checked build compares the position's incremental state with a fresh computation from the
// root's cells and the moves made since. The shipped build contains none of this code.

import { CENTRE, DIRECTIONS, isEmpty, segmentAround } from "./lines";
import { pairOfSegment } from "./pairs";
import {
  CELLS,
  emptyPoints,
  MAX_PLY,
  moveInto,
  pairAt,
  ply,
  threatsAt,
  threatsOnBoard,
  toMove,
  zobristKey,
  zobristKeyOf,
} from "./position";
import { area, POINTS } from "./rules";
import { threatsOfPairs } from "./threats";

// This file is also a second entry of the checked build, so that tests can corrupt each kind of
// state.
export { ACCUMULATORS } from "./accumulator";
export { LINES } from "./lines";
export { emptyPoints, PAIRS_OF_POINT, THREATS, threatsOnBoard, zobristKey } from "./position";
export { LINE_NUMBERS } from "./threat-graph";

export function checkMove(point: i32): void {
  assert(u32(point) < u32(area) && cellAt(point) === 0, "a move is not on an empty point");
  assert(ply <= MAX_PLY, "the search is deeper than its stacks");
}

export function checkPosition(): void {
  let empty = 0;
  let allThreats = 0;
  let key: u64 = -i64(toMove);
  // The shapes are computed from the bitboards, so those are checked first.
  for (let point = 0; point < area; point++) {
    const cell = cellAt(point);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      assert(((segmentAround(point, direction) >> CENTRE) & 3) === cell, "a bitboard is wrong");
    }
    if (cell === 0) empty++;
    else key ^= zobristKeyOf(point, cell - 1);
  }
  for (let point = 0; point < POINTS; point++) {
    const threats = point < area && isEmpty(point) ? checkShapes(point) : 0;
    assert(threatsAt(point) === threats, "a point's threats are wrong");
    allThreats |= threats;
  }
  assert(threatsOnBoard === allThreats, "the board's threats are wrong");
  assert(emptyPoints === empty, "the count of empty points is wrong");
  assert(zobristKey === key, "the Zobrist key is wrong");
}

/** What must be on a point, coded as in `CELLS`. */
function cellAt(point: i32): i32 {
  for (let at = ply; at > 0; at--) {
    if (moveInto(at) === point) return 1 + (toMove ^ ((ply - at + 1) & 1));
  }
  return load<u8>(point, CELLS);
}

/** Returns the threats that follow from an empty point's shapes. */
function checkShapes(point: i32): i32 {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const pair = pairOfSegment(segmentAround(point, direction));
    assert(pairAt(point, direction) === pair, "a point's shapes are wrong");
  }
  return threatsOfPairs(pairAt(point, 0), pairAt(point, 1), pairAt(point, 2), pairAt(point, 3));
}
