// A colour's *threat graph*. An attack wins by combining points, which a sum over single points
// cannot see. The graph's *vertices* are the points on which that colour can make a three or a four,
// and its *supports* are those on which it can make a double two, from which the next threes come.
// An *edge* joins a vertex to a vertex or a support that is near enough on a line to be in one five.
// A graph has about fifteen points, so it is built afresh for each position.

import { DIRECTIONS, shapeWithStone } from "./lines";
import { listPoints, threatsAt } from "./position";
import { area, BLACK, NOWHERE, POINTS, size, WHITE } from "./rules";
import { ANY_FOUR, ANY_THREE, DOUBLE_TWO, flagsFor } from "./threats";

export const VERTEX_THREATS = ANY_THREE | ANY_FOUR;

/** A point has at most 32 edges, each of which it shares. */
const MAX_EDGES = 16 * POINTS;
/**
 * An edge is a word. Each half is one *end*: a point, shifted left by 2 to hold the direction. The
 * upper half is always a vertex.
 */
export const EDGES: usize = memory.data(4 * (MAX_EDGES + 4), 64);

const LIST_BYTES = 4 * POINTS;
const GRAPH_POINTS = memory.data(LIST_BYTES, 64);
/** A list for each colour. */
const VERTICES = memory.data(2 * LIST_BYTES, 64);
const SUPPORTS = memory.data(2 * LIST_BYTES, 64);
const ENDS_OF_VERTICES = memory.data(8, 4);
const ENDS_OF_SUPPORTS = memory.data(8, 4);

/** For each point, a byte for each direction that numbers its line: y, x, x - y and x + y. */
export const LINE_NUMBERS: usize = memory.data(4 * POINTS, 64);
/** How much those numbers can differ between two points of one five. */
const FARTHEST = memory.data<u8>([4, 4, 8, 8]);
/** Each direction plus `DIRECTIONS`, so that 0 can mean none. */
const DIRECTION_CODES = memory.data<u8>([4, 5, 6, 7]);
/** For each set of a vector's four words, the swizzle that moves them to its start. */
const PACKINGS = memory.data(16 * 16, 64);

export function tabulateEdges(): void {
  for (let point = 0; point < area; point++) {
    const x = point % size;
    const y = point / size;
    store<u32>(lineNumbersAt(point), y | (x << 8) | ((x - y + size) << 16) | ((x + y) << 24));
  }
  memory.fill(lineNumbersAt(NOWHERE), i8.MAX_VALUE, 4);
  for (let lanes = 0; lanes < 16; lanes++) {
    let to = PACKINGS + 16 * lanes;
    for (let left = lanes; left !== 0; left &= left - 1, to += 4) {
      store<u32>(to, 0x03020100 + 0x04040404 * ctz(left));
    }
  }
}

/** @inline */
function lineNumbersAt(point: i32): usize {
  return LINE_NUMBERS + (point << 2);
}

/** @inline */
export function verticesOf(colour: i32): usize {
  return VERTICES + colour * LIST_BYTES;
}

/** @inline */
export function endOfVertices(colour: i32): usize {
  return load<usize>(colour << 2, ENDS_OF_VERTICES);
}

/** Lists both colours' vertices and supports, with one scan of the board. @inline */
export function listGraphPoints(): void {
  const threats = VERTEX_THREATS | DOUBLE_TWO;
  const end = listPoints(flagsFor(threats, BLACK) | flagsFor(threats, WHITE), GRAPH_POINTS);
  let blackVertex = VERTICES;
  let whiteVertex = VERTICES + LIST_BYTES;
  let blackSupport = SUPPORTS;
  let whiteSupport = SUPPORTS + LIST_BYTES;
  for (let at = GRAPH_POINTS; at < end; at += 4) {
    const point = load<i32>(at);
    const flags = threatsAt(point);
    blackVertex = appendIf(flags & flagsFor(VERTEX_THREATS, BLACK), point, blackVertex);
    whiteVertex = appendIf(flags & flagsFor(VERTEX_THREATS, WHITE), point, whiteVertex);
    blackSupport = appendIf(flags & flagsFor(DOUBLE_TWO, BLACK), point, blackSupport);
    whiteSupport = appendIf(flags & flagsFor(DOUBLE_TWO, WHITE), point, whiteSupport);
  }
  closeList(blackVertex, ENDS_OF_VERTICES);
  closeList(whiteVertex, ENDS_OF_VERTICES + 4);
  closeList(blackSupport, ENDS_OF_SUPPORTS);
  closeList(whiteSupport, ENDS_OF_SUPPORTS + 4);
}

/** A list is read four points at a time, so points without edges follow its end. @inline */
function closeList(end: usize, slot: usize): void {
  store<usize>(slot, end);
  v128.store(end, i32x4.splat(NOWHERE));
}

/** A point that is not wanted is overwritten by the next one, which saves a branch. @inline */
function appendIf(wanted: i32, point: i32, end: usize): usize {
  store<i32>(end, point);
  return end + (usize(wanted !== 0) << 2);
}

/** Writes the edges between a colour's vertices to `EDGES`, and returns their end. @inline */
export function listVertexEdges(colour: i32): usize {
  const end = endOfVertices(colour);
  let edge = EDGES;
  for (let others = verticesOf(colour); others + 4 < end; others += 16) {
    edge = addEdges(others, others + 4, end, edge, true);
  }
  return edge;
}

/** The same for the edges between its vertices and its supports. @inline */
export function listSupportEdges(colour: i32): usize {
  const end = load<usize>(colour << 2, ENDS_OF_SUPPORTS);
  let edge = EDGES;
  for (let others = SUPPORTS + colour * LIST_BYTES; others < end; others += 16) {
    edge = addEdges(others, verticesOf(colour), endOfVertices(colour), edge, false);
  }
  return edge;
}

/**
 * Tests some vertices against four other points at once. With `lowerOnly`, an edge counts only if the
 * other point is the lower one, so that none is listed twice. @inline
 */
function addEdges(
  others: usize,
  vertices: usize,
  end: usize,
  firstEdge: usize,
  lowerOnly: bool,
): usize {
  const points = v128.load(others);
  let lines = v128.load32_zero(lineNumbersAt(load<i32>(others)));
  lines = v128.load32_lane(lineNumbersAt(load<i32>(others, 4)), lines, 1);
  lines = v128.load32_lane(lineNumbersAt(load<i32>(others, 8)), lines, 2);
  lines = v128.load32_lane(lineNumbersAt(load<i32>(others, 12)), lines, 3);
  const none = i32x4.splat(0);
  const farthest = v128.load32_splat(FARTHEST);
  const codes = v128.load32_splat(DIRECTION_CODES);
  const lowerEnds = i32x4.sub(i32x4.shl(points, 2), i16x8.splat(i16(DIRECTIONS)));
  let edge = firstEdge;
  for (let at = vertices; at < end; at += 4) {
    const vertex = v128.load32_splat(at);
    const apart = i8x16.abs(i8x16.sub(lines, v128.load32_splat(lineNumbersAt(load<i32>(at)))));
    const near = i32x4.eq(i8x16.sub_sat_u(apart, farthest), none);
    // At most one of a point's four bytes is set, and this copies it to both halves of the word.
    const halves = i16x8.extadd_pairwise_i8x16_u(v128.and(i8x16.eq(apart, none), codes));
    const code = i16x8.add(halves, i16x8.shuffle(halves, halves, 1, 0, 3, 2, 5, 4, 7, 6));
    let joined = v128.and(near, i32x4.gt_s(code, none));
    if (lowerOnly) joined = v128.and(joined, i32x4.lt_s(points, vertex));
    const words = i32x4.add(i32x4.add(lowerEnds, code), i32x4.shl(vertex, 18));
    const lanes = i32x4.bitmask(joined);
    v128.store(edge, i8x16.swizzle(words, v128.load(lanes << 4, PACKINGS)));
    edge += popcnt(lanes) << 2;
  }
  return edge;
}

/** An end's *joint shape*: the one that it would have on the edge's line after a stone on the other end. @inline */
export function jointShape(end: i32, otherEnd: i32, colour: i32): i32 {
  return shapeWithStone(end >> 2, end & 3, otherEnd >> 2, colour);
}
