import { QueenstoneError, quote } from "../error.js";
import { FIVE } from "./windows.js";

/** A score has 16 bits, and a point lies in up to 20 windows: 65,535 / 20, rounded down. */
export const MAX_WEIGHT = 3276;

/** What a live window is worth to each colour when it holds 0, 1, 2, 3 or 4 of its stones. */
export class Weights {
  readonly black: readonly number[];
  readonly white: readonly number[];

  constructor(black: readonly number[], white: readonly number[] = black) {
    this.black = checkedCopy(black);
    this.white = checkedCopy(white);
    // Scorers remember weights by identity.
    Object.freeze(this);
  }
}

export const CLASSIC_WEIGHTS: Weights = /* @__PURE__ */ new Weights([0, 1, 10, 100, 1000]);

function checkedCopy(weights: readonly number[]): readonly number[] {
  if (!Array.isArray(weights) || weights.length !== FIVE) {
    throw new QueenstoneError("INVALID_WEIGHTS", "weights are five numbers, for 0 to 4 stones");
  }
  for (const weight of weights) {
    if (!Number.isInteger(weight) || weight < 0) {
      throw new QueenstoneError(
        "INVALID_WEIGHTS",
        `a weight must be a whole number from 0 to ${MAX_WEIGHT}, not ${quote(weight)}`,
      );
    }
    if (weight > MAX_WEIGHT) {
      throw new QueenstoneError(
        "WEIGHTS_OVERFLOW",
        `the weight ${weight} could overflow a 16-bit score; the most is ${MAX_WEIGHT}`,
      );
    }
  }
  return Object.freeze([...weights]);
}
