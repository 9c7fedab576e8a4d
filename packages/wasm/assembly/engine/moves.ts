// The moves of a node, best first. A list holds 32-bit words: a point below, and its merit above.

import { isEmpty } from "./lines";
import { weighMoves } from "./policy";
import { has, listPoints, MAX_PLY, moveInto, ply, threatsAt, toMove } from "./position";
import { area, BLACK, isCaro, NOWHERE, POINTS, WHITE } from "./rules";
import { COUNTER_BONUS, HISTORY_WEIGHT, KILLER_BONUS } from "./settings";
import {
  listBlocks,
  listDefencesOfFourThree,
  listDefencesOfThree,
  winningFourThree,
} from "./tactics";
import { ANY_TWO, FOUR_THREE, flagsFor, MAKES_FIVE, WINNING_FOUR } from "./threats";

export const NO_MORE = i32.MIN_VALUE;
export const BEFORE_ALL = i32.MAX_VALUE;

const LIST_BYTES = 4 * POINTS;
/** Two lists for each ply, since a node may be searched within itself to test its best move. */
const LISTS = memory.data(2 * LIST_BYTES * (MAX_PLY + 1), 64);

/** For each colour and point, 16 bits each: how its moves have fared, and the last good answer to it. */
const HISTORY = memory.data(4 * POINTS, 64);
const COUNTER_MOVES = memory.data(4 * POINTS, 64);
const KILLERS = memory.data(2 * (MAX_PLY + 3), 2);
const HISTORY_SHIFT = 12;

/** Whether the last list holds every move that does not plainly lose. */
export let listIsWhole: bool = false;

/** @inline */
export function listOfPly(nested: bool): usize {
  return LISTS + (2 * ply + i32(nested)) * LIST_BYTES;
}

/** @inline */
export function pointOf(word: i32): i32 {
  return word & 0xffff;
}

/** @inline */
export function meritOf(word: i32): i32 {
  return word >> 16;
}

/** Lists the points worth a try, some of which may be fouls, and returns the list's end. */
export function listMoves(list: usize): usize {
  const enemy = toMove ^ 1;
  listIsWhole = true;
  if (has(toMove, MAKES_FIVE)) return listPoints(flagsFor(MAKES_FIVE, toMove), list);
  if (has(enemy, MAKES_FIVE)) return listBlocks(list);
  if (has(enemy, WINNING_FOUR)) return listDefencesOfThree(list);
  if (has(enemy, FOUR_THREE) && !isCaro()) {
    const threat = winningFourThree(enemy);
    if (threat !== NOWHERE) return listDefencesOfFourThree(threat, list);
  }
  listIsWhole = false;
  return listPoints(flagsFor(ANY_TWO, BLACK) | flagsFor(ANY_TWO, WHITE), list);
}

/** What a list that is not whole leaves out: the points that are in line with nothing. */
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

/** Gives each move its merit: the policy's logit, and what the search has seen of it so far. */
export function rankMoves(list: usize, end: usize): void {
  weighMoves(list, end);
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

/** The best word below `previous`. Most nodes try only a few moves, so sorting would not pay. @inline */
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

/** Remembers the move that refuted the last one. */
export function rewardMove(point: i32, bonus: i32): void {
  store<u16>(ply << 1, point, KILLERS);
  store<u16>(slotOf(moveInto(ply)), point, COUNTER_MOVES);
  adjustHistory(point, bonus);
}

/** Marks down the moves that were tried in vain before `refutation`. */
export function punishMoves(list: usize, end: usize, refutation: i32, bonus: i32): void {
  for (let at = list; at < end; at += 4) {
    if (load<i32>(at) > refutation) adjustHistory(pointOf(load<i32>(at)), -bonus);
  }
}

/** Old results fade as new ones come, which keeps the value within 2 ** HISTORY_SHIFT. @inline */
function adjustHistory(point: i32, change: i32): void {
  const value: i32 = load<i16>(slotOf(point), HISTORY);
  store<i16>(slotOf(point), value + change - ((value * abs(change)) >> HISTORY_SHIFT), HISTORY);
}

export function forgetMoves(): void {
  memory.fill(HISTORY, 0, 4 * POINTS);
  memory.fill(COUNTER_MOVES, 0xff, 4 * POINTS);
  memory.fill(KILLERS, 0xff, 2 * (MAX_PLY + 3));
}
