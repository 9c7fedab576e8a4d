// Move generation and move ordering. A list holds 32-bit words, each with a point in its lower half
// and that move's priority in its upper half, so comparing words compares priorities.

import { isEmpty } from "./lines";
import { COUNTER_BONUS, HISTORY_WEIGHT, KILLER_BONUS } from "./parameters";
import { computeLogits } from "./policy";
import { hasThreat, listPoints, MAX_PLY, moveInto, ply, threatsAt, toMove } from "./position";
import { area, BLACK, isCaro, NOWHERE, POINTS, WHITE } from "./rules";
import {
  listBlocks,
  listDefencesOfFourThree,
  listDefencesOfThree,
  winningFourThree,
} from "./tactics";
import { ANY_TWO, FORK, flagsFor, MAKES_FIVE, WINNING_FOUR } from "./threats";

export const NO_MORE = i32.MIN_VALUE;
export const BEFORE_ALL = i32.MAX_VALUE;

const LIST_BYTES = 4 * POINTS;
/**
 * Two lists for each ply, since the test for a singular extension searches a node within itself.
 */
const LISTS = memory.data(2 * LIST_BYTES * (MAX_PLY + 1), 64);

/** The history and countermove heuristics, with 16 bits for each colour and point. */
const HISTORY = memory.data(4 * POINTS, 64);
const COUNTER_MOVES = memory.data(4 * POINTS, 64);
/** The killer heuristic: the move that last caused a cutoff at each ply. */
const KILLERS = memory.data(2 * (MAX_PLY + 3), 2);
const HISTORY_SHIFT = 12;

/** Whether the last list holds every move that is not proven to lose. */
export let listIsComplete: bool = false;

/** @inline */
export function listOfPly(nested: bool): usize {
  return LISTS + (2 * ply + i32(nested)) * LIST_BYTES;
}

/** @inline */
export function pointOf(word: i32): i32 {
  return word & 0xffff;
}

/** @inline */
export function priorityOf(word: i32): i32 {
  return word >> 16;
}

/** Lists the points worth a try, some of which may be fouls, and returns the list's end. */
export function listMoves(list: usize): usize {
  const enemy = toMove ^ 1;
  listIsComplete = true;
  if (hasThreat(toMove, MAKES_FIVE)) return listPoints(flagsFor(MAKES_FIVE, toMove), list);
  if (hasThreat(enemy, MAKES_FIVE)) return listBlocks(list);
  if (hasThreat(enemy, WINNING_FOUR)) return listDefencesOfThree(list);
  if (hasThreat(enemy, FORK) && !isCaro()) {
    const threat = winningFourThree(enemy);
    if (threat !== NOWHERE) return listDefencesOfFourThree(threat, list);
  }
  listIsComplete = false;
  return listPoints(flagsFor(ANY_TWO, BLACK) | flagsFor(ANY_TWO, WHITE), list);
}

/** What a list that is not complete leaves out: the points that are in line with nothing. */
export function listRemoteMoves(list: usize): usize {
  let end = list;
  for (let point = 0; point < area; point++) {
    store<i32>(end, point);
    end += usize(threatsAt(point) === 0 && isEmpty(point)) << 2;
  }
  return end;
}

/** @inline */
function slotOf(point: i32): i32 {
  return (toMove * POINTS + point) << 1;
}

/**
 * Gives each move its priority: the policy's logit, plus history, killer and countermove bonuses.
 */
export function prioritizeMoves(list: usize, end: usize): void {
  assert(end + 16 <= list + LIST_BYTES, "a move list overran its memory");
  computeLogits(list, end);
  const killer: i32 = load<u16>(ply << 1, KILLERS);
  const counter: i32 = load<u16>(slotOf(moveInto(ply)), COUNTER_MOVES);
  for (let at = list; at < end; at += 4) {
    const word = load<i32>(at);
    const point = pointOf(word);
    const history = (i32(load<i16>(slotOf(point), HISTORY)) * HISTORY_WEIGHT) >> HISTORY_SHIFT;
    const bonus = i32(point === killer) * KILLER_BONUS + i32(point === counter) * COUNTER_BONUS;
    store<i32>(at, word + ((history + bonus) << 16));
  }
  v128.store(end, i32x4.splat(NO_MORE));
}

/**
 * The best word below `previous`. Most nodes try only a few moves, so sorting would not pay.
 * @inline
 */
export function nextMove(list: usize, end: usize, previous: i32): i32 {
  const limit = i32x4.splat(previous);
  const none = i32x4.splat(NO_MORE);
  let best = none;
  for (let at = list; at < end; at += 16) {
    const words = v128.load(at);
    best = i32x4.max_s(best, v128.bitselect(words, none, i32x4.lt_s(words, limit)));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  return max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
}

/** Records a move that caused a beta cutoff, so that it is tried earlier elsewhere. */
export function recordCutoff(point: i32, bonus: i32): void {
  store<u16>(ply << 1, point, KILLERS);
  store<u16>(slotOf(moveInto(ply)), point, COUNTER_MOVES);
  adjustHistory(point, bonus);
}

/** Lowers the history of the moves that were tried before `cutoffMove`. */
export function penalizeMoves(list: usize, end: usize, cutoffMove: i32, bonus: i32): void {
  for (let at = list; at < end; at += 4) {
    if (load<i32>(at) > cutoffMove) adjustHistory(pointOf(load<i32>(at)), -bonus);
  }
}

/** Old results fade as new ones come, which keeps the value within 2 ** HISTORY_SHIFT. @inline */
function adjustHistory(point: i32, change: i32): void {
  const value: i32 = load<i16>(slotOf(point), HISTORY);
  store<i16>(slotOf(point), value + change - ((value * abs(change)) >> HISTORY_SHIFT), HISTORY);
}

export function clearHistory(): void {
  memory.fill(HISTORY, 0, 4 * POINTS);
  memory.fill(COUNTER_MOVES, 0xff, 4 * POINTS);
  memory.fill(KILLERS, 0xff, 2 * (MAX_PLY + 3));
}
