// Whole-board win-table scoring, sixteen points at a time.

import {
  ANTI_DIAGONAL,
  BLACK_HIGH,
  BLACK_LOW,
  BORDER_BYTES,
  BORDERS,
  CELLS,
  CODES,
  DIAGONAL,
  SCORES,
  TRAIL,
  TRAIL_STEP,
  VECTOR,
  VERTICAL,
  WHITE,
  WHITE_HIGH,
  WHITE_LOW,
} from "./scoring-memory";

export { CELLS, SCORES, WHITE };

const FIVE: usize = 5;

// The codes of up to four stones add up to 0, 3, 6, 9 or 12 with black stones alone, to 0, -2, -4,
// -6 or -8 with white ones, and to none of these with both. Five stones leave no point to score.
// So a code indexes black's weights, its negation indexes white's, and a swizzle gives 0 otherwise.
const BLACK_CODE: i8 = 3;
const WHITE_CODE: i8 = -2;
/** Takes any code, and its negation, out of the tables' range. */
const VOID: u8 = 64;

export function setWeight(stones: i32, black: i32, white: i32): void {
  store<u8>(BLACK_LOW + stones * BLACK_CODE, black);
  store<u8>(BLACK_HIGH + stones * BLACK_CODE, black >> 8);
  store<u8>(WHITE_LOW - stones * WHITE_CODE, white);
  store<u8>(WHITE_HIGH - stones * WHITE_CODE, white >> 8);
}

export function clearWindows(): void {
  memory.fill(BORDERS, VOID, 4 * BORDER_BYTES);
}

/** Directions are numbered as in core: horizontal, vertical, diagonal, anti-diagonal. */
export function addWindow(direction: usize, first: usize): void {
  store<u8>(BORDERS + direction * BORDER_BYTES + first, 0);
}

export function score(size: usize): void {
  const area = size * size;
  const codeOfCell = i8x16(0, BLACK_CODE, WHITE_CODE, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  for (let point: usize = 0; point < area; point += VECTOR) {
    v128.store(point, v128.swizzle(codeOfCell, v128.load(point, CELLS)), CODES);
  }
  sweepDown(BORDERS + BORDER_BYTES, size, area, VERTICAL);
  sweepDown(BORDERS + 2 * BORDER_BYTES, size + 1, area, DIAGONAL);
  sweepDown(BORDERS + 3 * BORDER_BYTES, size - 1, area, ANTI_DIAGONAL);
  sweepAcross(area);
}

/** The first eight of sixteen 16-bit numbers, from their low and high bytes. @inline */
function front(low: v128, high: v128): v128 {
  return v128.shuffle<u8>(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** The other eight. @inline */
function back(low: v128, high: v128): v128 {
  return v128.shuffle<u8>(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** The summed codes of four points in a line. @inline */
function codeOfFour(point: usize, step: usize): v128 {
  return i8x16.add(
    i8x16.add(v128.load(point, CODES), v128.load(point + step, CODES)),
    i8x16.add(v128.load(point + 2 * step, CODES), v128.load(point + 3 * step, CODES)),
  );
}

/** Takes the window from five steps ago out of a running sum, and stores the sum. @inline */
function leave(sum: v128, trail: usize, to: usize, offset: usize): v128 {
  const rest = i16x8.sub(sum, v128.load(trail));
  v128.store(to + offset, rest);
  return rest;
}

/** Adds a window to a running sum, and notes its weight for the time when it leaves. @inline */
function enter(sum: v128, weights: v128, trail: usize): v128 {
  v128.store(trail, weights, FIVE * TRAIL_STEP);
  return i16x8.add(sum, weights);
}

/**
 * Scores one direction that leads down the board. Each lane follows a line, with a running sum of
 * its last five windows. Lanes past `step` repeat others and start late, so they hold wrong sums;
 * strips run right to left and steps top to bottom, and the right sum is always stored last.
 * @inline
 */
function sweepDown(border: usize, step: usize, area: usize, planes: usize): void {
  for (let strip = (step + VECTOR - 1) / VECTOR; strip > 0; strip--) {
    sweepStrip((strip - 1) * VECTOR, border, step, area, planes);
  }
}

/** @inline */
function sweepStrip(point: usize, border: usize, step: usize, area: usize, planes: usize): void {
  const blackLow = v128.load(BLACK_LOW);
  const blackHigh = v128.load(BLACK_HIGH);
  const whiteLow = v128.load(WHITE_LOW);
  const whiteHigh = v128.load(WHITE_HIGH);
  const reach = (FIVE - 1) * step;
  let code = codeOfFour(point, step);
  let blackFront = i16x8.splat(0);
  let blackBack = blackFront;
  let whiteFront = blackFront;
  let whiteBack = blackFront;

  for (let trail = TRAIL; point < area; point += step, trail += TRAIL_STEP) {
    // No window starts in the last four rows.
    if (point + reach < area) {
      code = i8x16.add(code, v128.load(point + reach, CODES));
      const black = i8x16.add(code, v128.load(border + point));
      const white = i8x16.neg(black);
      code = i8x16.sub(code, v128.load(point, CODES));

      let low = v128.swizzle(blackLow, black);
      let high = v128.swizzle(blackHigh, black);
      blackFront = enter(blackFront, front(low, high), trail);
      blackBack = enter(blackBack, back(low, high), trail + VECTOR);
      low = v128.swizzle(whiteLow, white);
      high = v128.swizzle(whiteHigh, white);
      whiteFront = enter(whiteFront, front(low, high), trail + 2 * VECTOR);
      whiteBack = enter(whiteBack, back(low, high), trail + 3 * VECTOR);
    }
    const to = planes + 2 * point;
    blackFront = leave(blackFront, trail, to, 0);
    blackBack = leave(blackBack, trail + VECTOR, to, VECTOR);
    whiteFront = leave(whiteFront, trail + 2 * VECTOR, to, WHITE);
    whiteBack = leave(whiteBack, trail + 3 * VECTOR, to, WHITE + VECTOR);
  }
}

/** Each lane's sum with the four lanes before it, which may lie in `earlier`. @inline */
function sumOfFive(earlier: v128, weights: v128): v128 {
  return i16x8.add(
    i16x8.add(weights, v128.shuffle<u16>(earlier, weights, 7, 8, 9, 10, 11, 12, 13, 14)),
    i16x8.add(
      v128.shuffle<u16>(earlier, weights, 6, 7, 8, 9, 10, 11, 12, 13),
      i16x8.add(
        v128.shuffle<u16>(earlier, weights, 5, 6, 7, 8, 9, 10, 11, 12),
        v128.shuffle<u16>(earlier, weights, 4, 5, 6, 7, 8, 9, 10, 11),
      ),
    ),
  );
}

/** Stores the sum of all four directions at the points that are `empty`. @inline */
function finish(at: usize, horizontal: v128, empty: v128): void {
  const sum = i16x8.add(
    i16x8.add(horizontal, v128.load(at, VERTICAL)),
    i16x8.add(v128.load(at, DIAGONAL), v128.load(at, ANTI_DIAGONAL)),
  );
  v128.store(at, v128.and(sum, empty), SCORES);
}

/** Finishes sixteen points for a colour, and returns the last eight windows' weights. @inline */
function finishColour(at: usize, earlier: v128, low: v128, high: v128, empty: v128): v128 {
  const first = front(low, high);
  const second = back(low, high);
  finish(at, sumOfFive(earlier, first), front(empty, empty));
  finish(at + VECTOR, sumOfFive(first, second), back(empty, empty));
  return second;
}

/** Scores the horizontal windows, with the board as one long row, and adds the rest. @inline */
function sweepAcross(area: usize): void {
  const blackLow = v128.load(BLACK_LOW);
  const blackHigh = v128.load(BLACK_HIGH);
  const whiteLow = v128.load(WHITE_LOW);
  const whiteHigh = v128.load(WHITE_HIGH);
  let earlierBlack = i16x8.splat(0);
  let earlierWhite = earlierBlack;

  for (let point: usize = 0; point < area; point += VECTOR) {
    const empty = i8x16.eq(v128.load(point, CODES), i8x16.splat(0));
    const code = i8x16.add(codeOfFour(point, 1), v128.load(point, CODES + FIVE - 1));
    const black = i8x16.add(code, v128.load(point, BORDERS));
    const white = i8x16.neg(black);

    let low = v128.swizzle(blackLow, black);
    let high = v128.swizzle(blackHigh, black);
    earlierBlack = finishColour(2 * point, earlierBlack, low, high, empty);
    low = v128.swizzle(whiteLow, white);
    high = v128.swizzle(whiteHigh, white);
    earlierWhite = finishColour(2 * point + WHITE, earlierWhite, low, high, empty);
  }
}
