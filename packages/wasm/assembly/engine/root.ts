// The search's first ply. The host orders its moves, and searches them one at a time.

import { evaluate } from "./evaluation";
import { isForbidden } from "./fouls";
import { isEmpty } from "./lines";
import { listMoves, pointOf } from "./moves";
import { weighMoves } from "./policy";
import { has, listPoints, threatens, toMove } from "./position";
import { clearLine, extendLine } from "./principal-line";
import { area, POINTS } from "./rules";
import { winIn } from "./scores";
import { noteEvaluation, searchMove } from "./search";
import { costOf, isTooLate, reductionOf } from "./selectivity";
import { PLY, ROOT_RELIEF, ROOT_WIDENING } from "./settings";
import { plainWin } from "./tactics";
import { DOUBLE_THREE, FOUR_THREE, flagsFor, MAKES_FIVE, WINNING_FOUR } from "./threats";

/** Every legal move, as a word of point and merit. The `candidates` come first. */
export const ROOT_MOVES: usize = memory.data(4 * POINTS, 64);
const LISTED = memory.data(POINTS);
const PLAIN_WIN_MERIT = 16000;

/** How many moves are worth a try while any of them holds. */
export let candidates: i32 = 0;

export function facesFour(): bool {
  return has(toMove ^ 1, MAKES_FIVE);
}

export function makesFive(point: i32): bool {
  return threatens(point, toMove, MAKES_FIVE);
}

/** Returns how many legal moves there are. */
export function openRoot(): i32 {
  noteEvaluation(evaluate());
  let listed = listMoves(ROOT_MOVES);
  // Against two fours there is no defence, but blocking one is still the decent move.
  if (listed === ROOT_MOVES && facesFour()) {
    listed = listPoints(flagsFor(MAKES_FIVE, toMove ^ 1), ROOT_MOVES);
  }

  memory.fill(LISTED, 0, POINTS);
  let end = ROOT_MOVES;
  for (let at = ROOT_MOVES; at < listed; at += 4) end = addIfLegal(pointOf(load<i32>(at)), end);
  candidates = i32(end - ROOT_MOVES) >> 2;
  for (let point = 0; point < area; point++) end = addIfLegal(point, end);
  weighMoves(ROOT_MOVES, end);
  promotePlainWins(end);
  return i32(end - ROOT_MOVES) >> 2;
}

/** The policy never learns these moves, since no other node searches on from a plain win. */
function promotePlainWins(end: usize): void {
  if (plainWin() === 0) return;
  const winning = has(toMove, WINNING_FOUR) ? WINNING_FOUR : FOUR_THREE | DOUBLE_THREE;
  for (let at = ROOT_MOVES; at < end; at += 4) {
    const point = pointOf(load<i32>(at));
    if (threatens(point, toMove, winning)) store<i32>(at, (PLAIN_WIN_MERIT << 16) | point);
  }
}

function addIfLegal(point: i32, end: usize): usize {
  if (load<u8>(LISTED + point) || !isEmpty(point) || isForbidden(point)) return end;
  store<u8>(LISTED + point, 1);
  store<i32>(end, point);
  return end + 4;
}

/** Whether a move is left out at this depth, after `tried` others and `gap` below the best merit. */
export function isRootMoveTooLate(plies: i32, tried: i32, gap: i32): bool {
  return isTooLate(plies * PLY + ROOT_WIDENING, tried, gap, true);
}

/** Scores a move, and leaves its line in `PRINCIPAL_LINE` if the score is above alpha. */
export function searchRootMove(
  point: i32,
  plies: i32,
  tried: i32,
  gap: i32,
  alpha: i32,
  beta: i32,
): i32 {
  if (makesFive(point)) {
    clearLine(1);
    extendLine(point);
    return winIn(1);
  }
  const depth = plies * PLY - costOf(point);
  const reduction = tried > 0 ? min(reductionOf(depth, tried, gap) - ROOT_RELIEF, depth - PLY) : 0;
  const score = searchMove(point, depth, reduction, alpha, beta, tried === 0, false);
  extendLine(point);
  return score;
}
