// The search's first ply. The host orders its moves, and searches them one at a time.

import { checkPosition } from "./checks";
import { evaluate } from "./evaluation";
import { saveEvaluation } from "./evaluation-stack";
import { isForbidden } from "./fouls";
import { isEmpty } from "./lines";
import { listMoves, pointOf } from "./moves";
import { LMR_ROOT, ROOT_PRUNING_DEPTH } from "./parameters";
import { computeLogits } from "./policy";
import { hasThreat, listPoints, threatens, toMove } from "./position";
import { depthCostOf, isPruned, lateMoveReduction } from "./pruning";
import { area, NOWHERE, POINTS } from "./rules";
import { clearPv, searchMove, updatePv } from "./search";
import { quickWin } from "./tactics";
import { FORK, flagsFor, MAKES_FIVE, WINNING_FOUR } from "./threats";
import { PLY, winIn } from "./units";

/** Every legal move, as a word of point and priority. The `candidates` come first. */
export const ROOT_MOVES: usize = memory.data(4 * POINTS, 64);
const LISTED = memory.data(POINTS);
const QUICK_WIN_PRIORITY = 16000;

/** How many of the moves are searched. The others are tried only if all of these lose. */
export let candidates: i32 = 0;

export function facesFour(): bool {
  return hasThreat(toMove ^ 1, MAKES_FIVE);
}

export function makesFive(point: i32): bool {
  return threatens(point, toMove, MAKES_FIVE);
}

export function isFoul(point: i32): bool {
  return isForbidden(point);
}

/**
 * The move that a person expects of a defender who is lost: a point that the attacker wants, or any
 * other. If a four's only block is a foul, it is that foul. `NOWHERE` if there is no legal move.
 */
export function hopelessMove(): i32 {
  const enemy = toMove ^ 1;
  const fives = listPoints(flagsFor(MAKES_FIVE, enemy), ROOT_MOVES);
  if (fives === ROOT_MOVES + 4) return load<i32>(ROOT_MOVES);
  for (let threat = MAKES_FIVE; threat > 0; threat >>= 1) {
    const end = listPoints(flagsFor(threat, enemy), ROOT_MOVES);
    for (let at = ROOT_MOVES; at < end; at += 4)
      if (!isForbidden(load<i32>(at))) return load<i32>(at);
  }
  for (let point = 0; point < area; point++)
    if (isEmpty(point) && !isForbidden(point)) return point;
  return NOWHERE;
}

/** Lists the moves of the position that was just set up, and returns how many there are. */
export function openRoot(): i32 {
  if (!ASC_NO_ASSERT) checkPosition();
  saveEvaluation(evaluate());
  let listed = listMoves(ROOT_MOVES);
  // Against two fours there is no defence, but blocking one is what a person expects.
  if (listed === ROOT_MOVES && facesFour()) {
    listed = listPoints(flagsFor(MAKES_FIVE, toMove ^ 1), ROOT_MOVES);
  }

  memory.fill(LISTED, 0, POINTS);
  let end = ROOT_MOVES;
  for (let at = ROOT_MOVES; at < listed; at += 4) end = addIfLegal(pointOf(load<i32>(at)), end);
  candidates = i32(end - ROOT_MOVES) >> 2;
  for (let point = 0; point < area; point++) end = addIfLegal(point, end);
  computeLogits(ROOT_MOVES, end);
  promoteQuickWins(end);
  return i32(end - ROOT_MOVES) >> 2;
}

/** The policy is not trained on these moves, since no other node searches on from a quick win. */
function promoteQuickWins(end: usize): void {
  if (quickWin() === 0) return;
  const winning = hasThreat(toMove, WINNING_FOUR) ? WINNING_FOUR : FORK;
  for (let at = ROOT_MOVES; at < end; at += 4) {
    const point = pointOf(load<i32>(at));
    if (threatens(point, toMove, winning)) store<i32>(at, (QUICK_WIN_PRIORITY << 16) | point);
  }
}

function addIfLegal(point: i32, end: usize): usize {
  if (load<u8>(LISTED + point) || !isEmpty(point) || isForbidden(point)) return end;
  store<u8>(LISTED + point, 1);
  store<i32>(end, point);
  return end + 4;
}

/**
 * Whether a move is pruned at this depth, after `tried` others and `gap` below the best priority.
 */
export function isRootMovePruned(plies: i32, tried: i32, gap: i32): bool {
  return isPruned(plies * PLY + ROOT_PRUNING_DEPTH, tried, gap);
}

/** Scores a move, and leaves its principal variation in `PV_TABLE` if the score is above alpha. */
export function searchRootMove(
  point: i32,
  plies: i32,
  tried: i32,
  gap: i32,
  alpha: i32,
  beta: i32,
): i32 {
  if (makesFive(point)) {
    clearPv(1);
    updatePv(point);
    return winIn(1);
  }
  const depth = plies * PLY - depthCostOf(point);
  const reduction =
    tried > 0 ? min(lateMoveReduction(depth, tried, gap) - LMR_ROOT, depth - PLY) : 0;
  const score = searchMove(point, depth, reduction, alpha, beta, tried === 0, false);
  updatePv(point);
  return score;
}
