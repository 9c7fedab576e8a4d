// A network's rows as the search reads them: at each pair's own offset, black's row and then white's.

import { pairOf, ROW_SHIFT } from "./pairs";
import { SHAPE_BITS } from "./shapes";
import { LANES, rowOf, weightAt } from "./weights";

export const ROW_BYTES = 2 * LANES;
export const ROWS_BYTES = 1 << (2 * SHAPE_BITS + ROW_SHIFT);

export function arrangeRows(weights: i32, table: usize): void {
  for (let black = 0; black < 1 << SHAPE_BITS; black++) {
    for (let white = 0; white < 1 << SHAPE_BITS; white++) {
      const row = table + pairOf(black, white);
      copyRow(weightAt(weights + rowOf(black, white)), row);
      copyRow(weightAt(weights + rowOf(white, black)), row + ROW_BYTES);
    }
  }
}

/** @inline */
function copyRow(from: usize, to: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}

/** @inline */
export function positivePart(features: v128): v128 {
  return i16x8.max_s(features, i16x8.splat(0));
}

/** @inline */
export function sumOfLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.add(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}
