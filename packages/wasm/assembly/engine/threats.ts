// What a stone on an empty point would threaten, from its shapes on all four lines.
//
// Each kind of shape has a digit in a number of base 5, so the sum over the four lines counts the
// shapes of each kind. A table turns that sum into flags: black's in the low byte, white's in the
// high.

import { PAIRS, ROW_SHIFT, shapeIn } from "./pairs";
import { BLACK, hasFouls, WHITE } from "./rules";
import { CLOSED_THREE, CLOSED_TWO, OPEN_TWO, tierOfShape } from "./shapes";

/** @shared */
export const MAKES_FIVE = 128;
/** An open four or a double four, and only if the move is certain to be legal. */
export const WINNING_FOUR = 64;
/** A four-three or a double three. A side that has fouls has none: the search must try such moves. */
export const FORK = 32;
/** An open two or a closed three on two lines, and nothing stronger. */
export const DOUBLE_TWO = 16;
/** @shared */
export const ANY_FOUR = 8;
/** A four that builds an open two or better on another line. */
export const USEFUL_FOUR = 4;
export const ANY_THREE = 2;
export const ANY_TWO = 1;

/** Kinds, in the order of their tiers. Open twos and closed threes are both `NEAR_THREE`. */
const TWO = 1;
const NEAR_THREE = 2;
const THREE = 3;
const FOUR = 4;
const OPEN_FOUR = 5;
const FIVE = 6;
const FOUL = 7;
const DIGIT_OF_KIND = memory.data<u16>([0, 1, 5, 25, 125, 625, 3125, 15625]);
const COMBINATIONS = 4 * 15625 + 1;

/** Black's digit and white's, 16 bits each. */
const DIGITS_OF_PAIR = memory.data(4 * PAIRS, 64);
const BLACK_FLAGS = memory.data(COMBINATIONS);
const WHITE_FLAGS = memory.data(COMBINATIONS);

/** @inline */
export function flagsFor(flags: i32, colour: i32): i32 {
  return flags << (colour << 3);
}

/** @inline */
function digitsOf(pair: u32): u32 {
  return load<u32>(pair >> (ROW_SHIFT - 2), DIGITS_OF_PAIR);
}

/** Both colours' flags on a point with these four pairs, in any order. @inline */
export function threatsOfPairs(a: u32, b: u32, c: u32, d: u32): u32 {
  const counts = digitsOf(a) + digitsOf(b) + digitsOf(c) + digitsOf(d);
  const black: u32 = load<u8>(counts & 0xffff, BLACK_FLAGS);
  const white: u32 = load<u8>(counts >> 16, WHITE_FLAGS);
  return black | (white << 8);
}

export function tabulateThreats(): void {
  for (let index = 0; index < PAIRS; index++) {
    for (let colour = 0; colour < 2; colour++) {
      const kind = kindOf(tierOfShape(shapeIn(index << ROW_SHIFT, colour)));
      store<u16>(DIGITS_OF_PAIR + 4 * index + 2 * colour, digitOf(kind));
    }
  }
  for (let a = 0; a <= FOUL; a++) {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c <= b; c++) {
        for (let d = 0; d <= c; d++) {
          const counts = digitOf(a) + digitOf(b) + digitOf(c) + digitOf(d);
          store<u8>(BLACK_FLAGS + counts, flagsOf(counts, hasFouls(BLACK)));
          store<u8>(WHITE_FLAGS + counts, flagsOf(counts, hasFouls(WHITE)));
        }
      }
    }
  }
}

function kindOf(tier: i32): i32 {
  if (tier < CLOSED_TWO) return 0;
  if (tier < OPEN_TWO) return TWO;
  return NEAR_THREE + max(0, tier - CLOSED_THREE);
}

function digitOf(kind: i32): i32 {
  return load<u16>(DIGIT_OF_KIND + 2 * kind);
}

function count(counts: i32, kind: i32): i32 {
  return (counts / digitOf(kind)) % 5;
}

function flagsOf(counts: i32, fouls: bool): i32 {
  if (count(counts, FIVE) > 0) return MAKES_FIVE | ANY_FOUR | USEFUL_FOUR | ANY_TWO;
  const threes = count(counts, THREE);
  const openFours = count(counts, OPEN_FOUR);
  // A foul counts as two fours: an enemy stone may yet turn it into a legal four.
  const fours = count(counts, FOUR) + openFours + 2 * count(counts, FOUL);
  const winning = fouls ? openFours === 1 && fours === 1 && threes < 2 : fours + openFours >= 2;

  let flags = counts >= digitOf(TWO) ? ANY_TWO : 0;
  if (threes > 0) flags |= ANY_THREE;
  if (fours > 0) flags |= ANY_FOUR;
  if (fours > 0 && threes + openFours + count(counts, NEAR_THREE) > 0) flags |= USEFUL_FOUR;
  if (winning) flags |= WINNING_FOUR | USEFUL_FOUR;
  if (!fouls && threes > 0 && threes + fours >= 2) flags |= FORK;
  if (threes + fours === 0 && count(counts, NEAR_THREE) >= 2) flags |= DOUBLE_TWO;
  return flags;
}
