// What a stone on an empty point would make along one line, derived backwards from five.
//
// A colour sees each side of the point as an *arm*: the cells up to the first enemy stone or edge.
// An arm's low bits are its own stones, nearest first, and a 1 above them marks its end. In caro,
// ENEMY_END tells that the end is an enemy stone. The tables here are indexed by colour and two arms.

import { hasFouls, isCaro, overlineWins, reach } from "./rules";

/** Tiers. One more stone takes each of the first six up by two. */
export const DEAD = 0;
export const OPEN_ONE = 2;
export const CLOSED_TWO = 3;
export const OPEN_TWO = 4;
export const CLOSED_THREE = 5;
export const OPEN_THREE = 6;
/** One stone from five, and one enemy stone stops it. */
export const FOUR = 7;
export const OPEN_FOUR = 8;
export const FIVE = 9;
/** Renju's overline, or its two fours on one line. */
export const FOUL = 10;
const TIERS = 11;

/** A shape is a tier, graded up to the open three by how many points would advance it. */
export const SHAPE_BITS = 5;
const GRADES = 4;
const FIRST_UNGRADED = 1 + OPEN_THREE * GRADES;

export const ENEMY_END = 64;
const ARM_BITS = 7;
const ARM_PAIRS = 1 << (2 * ARM_BITS);
export const LONGEST_ARM = 5;
const UNKNOWN: u8 = 0xff;

const TIER_OF_ARMS = memory.data(2 * ARM_PAIRS);
const SHAPE_OF_ARMS = memory.data(2 * ARM_PAIRS);
/** 16 bits: the cells where an enemy stone lowers the tier. Bit `LONGEST_ARM` is the point itself. */
const STOPPERS_OF_ARMS = memory.data(4 * ARM_PAIRS, 2);
const TIER_OF_SHAPE = memory.data(1 << SHAPE_BITS);

/** @inline */
export function armsOf(colour: i32, before: i32, after: i32): i32 {
  return colour * ARM_PAIRS + (before << ARM_BITS) + after;
}

/** @inline */
export function shapeOfArms(arms: i32): i32 {
  return load<u8>(arms, SHAPE_OF_ARMS);
}

/** @inline */
export function stoppersOfArms(arms: i32): i32 {
  return load<u16>(arms << 1, STOPPERS_OF_ARMS);
}

/** @inline */
export function tierOfShape(shape: i32): i32 {
  return load<u8>(shape, TIER_OF_SHAPE);
}

export function tabulateShapes(): void {
  memory.fill(TIER_OF_ARMS, UNKNOWN, 2 * ARM_PAIRS);
  for (let tier = DEAD; tier < TIERS; tier++) {
    for (let grade = 0; grade < GRADES; grade++)
      store<u8>(TIER_OF_SHAPE + shapeOf(tier, grade), tier);
  }
  for (let colour = 0; colour < 2; colour++) {
    for (let before = 1; before < 1 << ARM_BITS; before++) {
      if (!isArm(before)) continue;
      for (let after = 1; after < 1 << ARM_BITS; after++) {
        if (isArm(after)) describe(armsOf(colour, before, after));
      }
    }
  }
}

function isArm(arm: i32): bool {
  const cells = arm & ~ENEMY_END;
  if (arm === cells) return cells < 2 << reach;
  return isCaro() && cells > 0 && cells < 1 << reach;
}

function shapeOf(tier: i32, grade: i32): i32 {
  if (tier === DEAD) return 0;
  return tier < FOUR ? 1 + (tier - 1) * GRADES + grade : FIRST_UNGRADED + tier - FOUR;
}

function describe(arms: i32): void {
  const tier = tierOf(arms);
  let ways = 0;
  let stoppers = 0;
  for (let cells = emptyCells(arms); cells !== 0; cells &= cells - 1) {
    const cell = ctz(cells);
    const next = tierOf(withStone(arms, cell));
    if (next >= tier + 2 && next !== FOUL) ways++;
    if (tier >= OPEN_THREE && tierOf(withEnemy(arms, cell)) !== tier) stoppers |= 1 << cell;
  }
  // A closed shape has at least the empty cells of one five to advance on, and an open one fewer.
  const fewestWays = 4 - (tier >> 1);
  store<u8>(SHAPE_OF_ARMS + arms, shapeOf(tier, max(0, min(ways - fewestWays, GRADES - 1))));
  store<u16>(STOPPERS_OF_ARMS + (arms << 1), stoppers);
}

function tierOf(arms: i32): i32 {
  if (load<u8>(TIER_OF_ARMS + arms) === UNKNOWN) store<u8>(TIER_OF_ARMS + arms, derive(arms));
  return load<u8>(TIER_OF_ARMS + arms);
}

function derive(arms: i32): i32 {
  const colour = arms / ARM_PAIRS;
  const run = runOf(arms);
  if (run > 5) return overlineWins(colour) ? FIVE : hasFouls(colour) ? FOUL : DEAD;
  if (run === 5) return isWalledIn(armBefore(arms)) && isWalledIn(armAfter(arms)) ? DEAD : FIVE;

  const best = bestNextTier(arms);
  if (best < FIVE) return max(DEAD, best - 2);
  for (let cells = emptyCells(arms); cells !== 0; cells &= cells - 1) {
    if (bestNextTier(withEnemy(arms, ctz(cells))) < FIVE) return FOUR;
  }
  return hasFouls(colour) && run < 4 ? FOUL : OPEN_FOUR;
}

function bestNextTier(arms: i32): i32 {
  let best = DEAD;
  for (let cells = emptyCells(arms); cells !== 0; cells &= cells - 1) {
    const tier = tierOf(withStone(arms, ctz(cells)));
    if (tier !== FOUL) best = max(best, tier);
  }
  return best;
}

function armBefore(arms: i32): i32 {
  return (arms >> ARM_BITS) & ((1 << ARM_BITS) - 1);
}

function armAfter(arms: i32): i32 {
  return arms & ((1 << ARM_BITS) - 1);
}

function lengthOf(arm: i32): i32 {
  return 31 - clz(arm & ~ENEMY_END);
}

function stonesInARow(arm: i32): i32 {
  return min(ctz(~arm), lengthOf(arm));
}

function runOf(arms: i32): i32 {
  return stonesInARow(armBefore(arms)) + 1 + stonesInARow(armAfter(arms));
}

function isWalledIn(arm: i32): bool {
  return (arm & ENEMY_END) !== 0 && stonesInARow(arm) === lengthOf(arm);
}

/** A bit for each empty cell, numbered along the line like the stoppers. */
function emptyCells(arms: i32): i32 {
  const before = armBefore(arms);
  const after = armAfter(arms);
  let cells = (~after & ((1 << lengthOf(after)) - 1)) << (LONGEST_ARM + 1);
  for (let i = 0; i < lengthOf(before); i++) cells |= (~(before >> i) & 1) << (LONGEST_ARM - 1 - i);
  return cells;
}

/** Where in a pair of arms the arm that holds a cell starts. */
function shiftOf(cell: i32): i32 {
  return cell < LONGEST_ARM ? ARM_BITS : 0;
}

function bitOf(cell: i32): i32 {
  return 1 << (abs(cell - LONGEST_ARM) - 1);
}

function withStone(arms: i32, cell: i32): i32 {
  return arms | (bitOf(cell) << shiftOf(cell));
}

function withEnemy(arms: i32, cell: i32): i32 {
  const beyond = (1 << ARM_BITS) - bitOf(cell);
  const end = bitOf(cell) | (isCaro() ? ENEMY_END : 0);
  return (arms & ~(beyond << shiftOf(cell))) | (end << shiftOf(cell));
}
