// Which rows of a table of gates can be chosen under the present rule.

import { CENTRE } from "../engine/lines";
import { PAIRS, pairOfSegment, shapeIn } from "../engine/pairs";
import { SHAPE_BITS } from "../engine/shapes";

const POSSIBLE = memory.data(PAIRS);
/** The bits of a segment; see engine/pairs.ts. */
const SEGMENT_BITS = 2 * CENTRE + 2;

/** Tries a stone of each colour on every empty cell of every segment. */
export function tabulateGateRows(): void {
  memory.fill(POSSIBLE, 0, PAIRS);
  for (let segment = 0; segment < 1 << SEGMENT_BITS; segment++) {
    if (((segment >> CENTRE) & 3) !== 0) continue;
    for (let cell = 0; cell < SEGMENT_BITS; cell += 2) {
      if (((segment >> cell) & 3) !== 0) continue;
      for (let colour = 0; colour < 2; colour++) {
        const joint = shapeIn(pairOfSegment(segment | ((1 + colour) << cell)), colour);
        store<u8>((joint << SHAPE_BITS) | shapeIn(pairOfSegment(segment), colour), 1, POSSIBLE);
      }
    }
  }
}

export function isPossibleGateRow(joint: i32, shape: i32): bool {
  return load<u8>((joint << SHAPE_BITS) | shape, POSSIBLE) !== 0;
}
