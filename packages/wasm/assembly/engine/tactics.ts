// Wins that the threats show without a search, and the only moves that can meet a threat. Nothing
// here is a heuristic: a win is proven, and a move that a list of defences leaves out loses.

import { DIRECTIONS, defencesOnLine, pointOfCell, segmentAround } from "./lines";
import { shapeIn } from "./pairs";
import { hasThreat, listPoints, pairAt, ply, threatens, toMove } from "./position";
import { isCaro, NOWHERE, POINTS } from "./rules";
import { CLOSED_THREE, FIVE, FOUR, OPEN_THREE, tierOfShape } from "./shapes";
import { ANY_FOUR, FORK, flagsFor, MAKES_FIVE, WINNING_FOUR } from "./threats";
import { winIn } from "./units";

const THREAT_LIST = memory.data(4 * POINTS, 64);
/** The low bit of every cell in a segment. */
const ALL_CELLS = 0x155555;

/** @inline */
function tierAt(point: i32, direction: i32, colour: i32): i32 {
  return tierOfShape(shapeIn(pairAt(point, direction), colour));
}

/** @inline */
function listThreats(colour: i32, flags: i32): usize {
  return listPoints(flagsFor(flags, colour), THREAT_LIST);
}

/** A point on which a colour has one of these threats. There must be one. */
export function firstThreat(colour: i32, flags: i32): i32 {
  listThreats(colour, flags);
  return load<i32>(THREAT_LIST);
}

/**
 * The score of the side to move if the threats alone prove its win in five plies or fewer, or else
 * 0. @inline
 */
export function quickWin(): i32 {
  const enemy = toMove ^ 1;
  if (hasThreat(toMove, MAKES_FIVE)) return winIn(ply + 1);
  if (hasThreat(enemy, MAKES_FIVE)) return 0;
  if (hasThreat(toMove, WINNING_FOUR)) return winIn(ply + 3);
  if (!hasThreat(toMove, FORK)) return 0;
  if (!hasThreat(enemy, ANY_FOUR)) return winIn(ply + 5);
  return hasThreat(toMove, ANY_FOUR) && winningFourThree(toMove) !== NOWHERE ? winIn(ply + 5) : 0;
}

/** A point that makes a four-three which the enemy cannot block with a four, or `NOWHERE`. */
export function winningFourThree(colour: i32): i32 {
  const end = listThreats(colour, FORK);
  for (let at = THREAT_LIST; at < end; at += 4) {
    const point = load<i32>(at);
    if (threatens(point, colour, ANY_FOUR) && !isBlockedWithFour(point, colour)) return point;
  }
  return NOWHERE;
}

function isBlockedWithFour(point: i32, colour: i32): bool {
  const direction = directionOfFour(point, colour);
  for (let cells = defencesOnLine(point, direction, colour); cells !== 0; cells &= cells - 1) {
    if (threatens(pointOfCell(point, direction, ctz(cells)), colour ^ 1, ANY_FOUR)) return true;
  }
  return false;
}

/** @inline */
function directionOfFour(point: i32, colour: i32): i32 {
  let direction = 0;
  while (tierAt(point, direction, colour) < FOUR) direction++;
  return direction;
}

/** Where the enemy must block, outside caro, if the side to move makes a plain four here. */
export function blockOfFour(point: i32, colour: i32): i32 {
  const direction = directionOfFour(point, colour);
  return pointOfCell(point, direction, ctz(defencesOnLine(point, direction, colour)));
}

/** Lists the points that stop every five of the enemy's, and returns the list's end. */
export function listBlocks(list: usize): usize {
  if (isCaro()) return listCommonDefences(MAKES_FIVE, FIVE, list);
  return listPoints(flagsFor(MAKES_FIVE, toMove ^ 1), list) === list + 4 ? list + 4 : list;
}

/** Against an open three or its like: a block, or a four of one's own. */
export function listDefencesOfThree(list: usize): usize {
  return addOwnFours(list, listCommonDefences(WINNING_FOUR, FOUR, list));
}

/**
 * Against a winning four-three outside caro. Besides the blocks, a move defends if it lets the
 * defender make a four of its own when it has to block the attacker's.
 */
export function listDefencesOfFourThree(point: i32, list: usize): usize {
  const end = addDefences(point, OPEN_THREE, list);
  return addOwnFours(list, addCounterFours(blockOfFour(point, toMove ^ 1), list, end));
}

/** Adds the points that would turn a later block by the side to move into a four. @inline */
export function addCounterFours(block: i32, list: usize, listEnd: usize): usize {
  let end = listEnd;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (tierAt(block, direction, toMove) < CLOSED_THREE) continue;
    const segment = segmentAround(block, direction);
    for (let empty = ~(segment | (segment >> 1)) & ALL_CELLS; empty !== 0; empty &= empty - 1) {
      const other = pointOfCell(block, direction, ctz(empty) >> 1);
      if (tierAt(other, direction, toMove) >= CLOSED_THREE) end = addOnce(other, list, end);
    }
  }
  return end;
}

/** The points that weaken each of the enemy's threats of one kind, on a line of at least `tier`. */
function listCommonDefences(flag: i32, tier: i32, list: usize): usize {
  const threatsEnd = listThreats(toMove ^ 1, flag);
  let end = addDefences(load<i32>(THREAT_LIST), tier, list);
  for (let threat = THREAT_LIST + 4; threat < threatsEnd; threat += 4) {
    const others = end;
    const othersEnd = addDefences(load<i32>(threat), tier, others);
    end = list;
    for (let at = list; at < others; at += 4) {
      store<i32>(end, load<i32>(at));
      end += usize(includes(load<i32>(at), others, othersEnd)) << 2;
    }
  }
  return end;
}

function addDefences(point: i32, tier: i32, list: usize): usize {
  const enemy = toMove ^ 1;
  store<i32>(list, point);
  let end = list + 4;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (tierAt(point, direction, enemy) < tier) continue;
    for (let cells = defencesOnLine(point, direction, enemy); cells !== 0; cells &= cells - 1) {
      store<i32>(end, pointOfCell(point, direction, ctz(cells)));
      end += 4;
    }
  }
  return end;
}

export function addOwnFours(list: usize, listEnd: usize): usize {
  if (!hasThreat(toMove, ANY_FOUR)) return listEnd;
  let end = list;
  for (let at = list; at < listEnd; at += 4) {
    store<i32>(end, load<i32>(at));
    end += usize(!threatens(load<i32>(at), toMove, ANY_FOUR)) << 2;
  }
  return listPoints(flagsFor(ANY_FOUR, toMove), end);
}

/** @inline */
export function addOnce(point: i32, list: usize, end: usize): usize {
  store<i32>(end, point);
  return includes(point, list, end) ? end : end + 4;
}

/** @inline */
function includes(point: i32, list: usize, end: usize): bool {
  let found = 0;
  for (let at = list; at < end; at += 4) found |= i32(load<i32>(at) === point);
  return found !== 0;
}
