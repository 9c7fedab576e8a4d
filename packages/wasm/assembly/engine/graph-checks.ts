// The checked build compares a threat graph's edges, which are listed with SIMD, with those that a
// walk along each line finds. The shipped build contains none of this code.

import { DIRECTIONS } from "./lines";
import { threatens } from "./position";
import { area, size } from "./rules";
import { EDGES, VERTEX_THREATS } from "./threat-graph";

/** `EDGES` up to `end` must join the colour's vertices to its points that have one of `threats`. */
export function checkEdges(colour: i32, threats: i32, end: usize): void {
  let count = 0;
  for (let vertex = 0; vertex < area; vertex++) {
    if (!threatens(vertex, colour, VERTEX_THREATS)) continue;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const dx = direction === 1 ? 0 : 1;
      const dy = direction === 3 ? -1 : min(direction, 1);
      for (let steps = -4; steps <= 4; steps++) {
        const x = (vertex % size) + steps * dx;
        const y = vertex / size + steps * dy;
        const other = y * size + x;
        if (u32(x) >= u32(size) || u32(y) >= u32(size)) continue;
        if (!threatens(other, colour, threats)) continue;
        if (threats === VERTEX_THREATS && other >= vertex) continue;
        const edge = ((4 * vertex + direction) << 16) | (4 * other + direction);
        assert(isListed(edge, end), "an edge is missing");
        count++;
      }
    }
  }
  assert(end === EDGES + 4 * count, "too many edges are listed");
}

function isListed(edge: i32, end: usize): bool {
  for (let at = EDGES; at < end; at += 4) if (load<i32>(at) === edge) return true;
  return false;
}
