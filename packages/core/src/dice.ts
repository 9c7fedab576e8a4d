/** Returns a whole number from 0 up to `sides`. */
export type Dice = (sides: number) => number;

/** 2³² divided by the golden ratio: steps of this size visit every 32-bit state, well spread. */
const STEP = 0x9e3779b9;

/** Dice that depend only on a seed and a position, so an undo or a resumed game rolls the same. */
export function diceFor(seed: number, cells: Iterable<number> = []): Dice {
  let state = scramble(seed) ^ Math.floor(seed / 2 ** 32);
  for (const cell of cells) state = (Math.imul(state, 31) + cell) | 0;
  return (sides) => {
    state = (state + STEP) | 0;
    return (scramble(state) >>> 0) % sides;
  };
}

/** Lets every bit of a number affect every other. */
function scramble(value: number): number {
  const half = Math.imul(value ^ (value >>> 16), STEP);
  const whole = Math.imul(half ^ (half >>> 15), STEP);
  return whole ^ (whole >>> 16);
}
