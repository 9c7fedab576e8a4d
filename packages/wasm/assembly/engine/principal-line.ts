// The best line from each ply on. A line is its length and then its moves, 16 bits each.

import { MAX_PLY, ply } from "./position";

const LINE_BYTES = 2 * (MAX_PLY + 2);
/** The root's line comes first. */
export const PRINCIPAL_LINE: usize = memory.data(LINE_BYTES * (MAX_PLY + 2), 2);

/** @inline */
export function clearLine(at: i32): void {
  store<u16>(at * LINE_BYTES, 0, PRINCIPAL_LINE);
}

/** Makes this ply's line of a move and the next ply's line. */
export function extendLine(move: i32): void {
  const line = PRINCIPAL_LINE + ply * LINE_BYTES;
  const length = load<u16>(line + LINE_BYTES);
  store<u16>(line, length + 1);
  store<u16>(line, move, 2);
  memory.copy(line + 4, line + LINE_BYTES + 2, 2 * length);
}
