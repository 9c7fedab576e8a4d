// At the leaves: wins by a series of fours, in which the defender never has a choice that matters.

import { isForbidden } from "./fouls";
import { listOfPly } from "./moves";
import { nodes, visit } from "./nodes";
import { distanceFrom, originOf } from "./policy";
import { has, listPoints, MAX_PLY, ply, takeBack, threatens, toMove } from "./position";
import { winIn } from "./scores";
import { FOURS_BUDGET } from "./settings";
import { listBlocks, plainWin } from "./tactics";
import { ANY_FOUR, flagsFor, MAKES_FIVE, USEFUL_FOUR } from "./threats";
import { isInLine } from "./weights";

const NOT_FOUND = 0;
let lastNode: i64 = 0;

/** The score of a win by fours for the side to move, which faces none. It is 0 if none is found. @inline */
export function winByFours(): i32 {
  if (!has(toMove, USEFUL_FOUR)) return NOT_FOUND;
  lastNode = nodes + FOURS_BUDGET;
  return attack(true);
}

function attack(first: bool): i32 {
  if (ply >= MAX_PLY - 2) return NOT_FOUND;
  const list = listOfPly(true);
  const facingFour = has(toMove ^ 1, MAKES_FIVE);
  const end = facingFour ? listBlocks(list) : listPoints(flagsFor(USEFUL_FOUR, toMove), list);
  const lastFour = originOf(1);
  for (let at = list; at < end && nodes < lastNode; at += 4) {
    const point = load<i32>(at);
    // A four that the last one did not help to make could as well have come first.
    const follows = facingFour
      ? threatens(point, toMove, ANY_FOUR)
      : first || isInLine(distanceFrom(lastFour, point));
    if (!follows || isForbidden(point)) continue;
    visit(point);
    const score = defend();
    takeBack();
    if (score !== NOT_FOUND) return score;
  }
  return NOT_FOUND;
}

/** The attacker's score against the best block. @inline */
function defend(): i32 {
  if (has(toMove, MAKES_FIVE)) return NOT_FOUND;
  const list = listOfPly(true);
  const end = listBlocks(list);
  let slowest = winIn(ply + 2);
  for (let at = list; at < end && slowest !== NOT_FOUND; at += 4) {
    if (isForbidden(load<i32>(at))) continue;
    visit(load<i32>(at));
    let score = plainWin();
    if (score === NOT_FOUND && has(toMove, ANY_FOUR)) score = attack(false);
    takeBack();
    slowest = min(slowest, score);
  }
  return slowest;
}
