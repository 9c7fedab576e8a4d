// VCF (victory by continuous fours): a win in which every attacking move is a four, so that the
// defender can only block. The main search tries it at each new node.

import { isForbidden } from "./fouls";
import { listOfPly } from "./moves";
import { makeMove, nodes, unmakeMove } from "./nodes";
import { directionFrom, NO_DIRECTION, originOf } from "./offsets";
import { VCF_NODES } from "./parameters";
import { hasThreat, listPoints, MAX_PLY, ply, threatens, toMove } from "./position";
import { BLACK, hasFouls } from "./rules";
import { blockOfFour, listBlocks, quickWin } from "./tactics";
import { ANY_FOUR, ANY_THREE, flagsFor, MAKES_FIVE, USEFUL_FOUR } from "./threats";
import { winIn } from "./units";

const NOT_FOUND = 0;
let lastNode: i64 = 0;
/** The first move of the VCF that `searchVcf` has just found. */
export let firstFour: i32 = 0;

/**
 * The score of a VCF for the side to move, which must not face a four, or 0 if none is found.
 * @inline
 */
export function searchVcf(): i32 {
  if (!hasThreat(toMove, foursToTry())) return NOT_FOUND;
  lastNode = nodes + VCF_NODES;
  return attack(true);
}

/** Against black in renju, a four that builds nothing can still win. @inline */
function foursToTry(): i32 {
  return hasFouls(toMove ^ 1) ? ANY_FOUR : USEFUL_FOUR;
}

/**
 * Whether a four builds something else too, in line with the last one. If it is out of line, it
 * could have come first, and is tried in that order. White's four in renju also counts if black's
 * block makes a three or a four, since that may be a foul, or lead to one. @inline
 */
export function isPromisingFour(point: i32, first: bool, lastFour: i32): bool {
  const useful = threatens(point, toMove, USEFUL_FOUR);
  if (useful && (first || directionFrom(lastFour, point) !== NO_DIRECTION)) return true;
  return hasFouls(toMove ^ 1) && threatens(blockOfFour(point, toMove), BLACK, ANY_THREE | ANY_FOUR);
}

function attack(first: bool): i32 {
  if (ply >= MAX_PLY - 2) return NOT_FOUND;
  const list = listOfPly(true);
  const facingFour = hasThreat(toMove ^ 1, MAKES_FIVE);
  const end = facingFour ? listBlocks(list) : listPoints(flagsFor(foursToTry(), toMove), list);
  const lastFour = originOf(1);
  for (let at = list; at < end && nodes < lastNode; at += 4) {
    const point = load<i32>(at);
    const follows = facingFour
      ? threatens(point, toMove, ANY_FOUR)
      : isPromisingFour(point, first, lastFour);
    if (!follows || isForbidden(point)) continue;
    makeMove(point);
    const score = defend();
    unmakeMove();
    firstFour = point;
    if (score !== NOT_FOUND) return score;
  }
  return NOT_FOUND;
}

/** The attacker's score against the best block. @inline */
function defend(): i32 {
  if (hasThreat(toMove, MAKES_FIVE)) return NOT_FOUND;
  const list = listOfPly(true);
  const end = listBlocks(list);
  let slowest = winIn(ply + 2);
  for (let at = list; at < end && slowest !== NOT_FOUND; at += 4) {
    if (isForbidden(load<i32>(at))) continue;
    makeMove(load<i32>(at));
    let score = quickWin();
    if (score === NOT_FOUND && hasThreat(toMove, ANY_FOUR)) score = attack(false);
    unmakeMove();
    slowest = min(slowest, score);
  }
  return slowest;
}
