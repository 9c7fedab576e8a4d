// A score's *uncertainty*: how far the network expects a search to move it, compared with the usual
// amount. A sharp position has several times that of a calm one, so it needs wider pruning margins.
//
// An *assessment* is a score with its uncertainty in the low bits, which the table stores as one.

import { evaluate, UNITS } from "./evaluation";
import {
  dotWithRow,
  HIDDEN,
  QUANTIZATION_SCALE,
  QUANTIZATION_SHIFT,
  ROW_BYTES,
  SECOND_HIDDEN,
  threatBucket,
  UNCERTAINTY_BIASES,
  UNCERTAINTY_WEIGHTS,
  weightAt,
} from "./network";
import { UNCERTAINTY_PRIOR } from "./parameters";
import { toMove } from "./position";

const UNCERTAINTY_BITS = 5;
const USUAL_SHIFT = 3;
/** What weights of 0 give. */
const USUAL_UNCERTAINTY = 1 << USUAL_SHIFT;
const LEAST_UNCERTAINTY = 2;
const MOST_UNCERTAINTY = (1 << UNCERTAINTY_BITS) - 1;

export function assess(): i32 {
  const score = evaluate();
  const weights = weightAt(toMove, UNCERTAINTY_WEIGHTS);
  let sum = 0;
  for (let at = 0; at < 2 * (HIDDEN + SECOND_HIDDEN); at += ROW_BYTES) {
    sum += dotWithRow(v128.load(at, UNITS), v128.load(at, UNITS + 16), weights + at);
  }
  const bias = load<i16>(weightAt(toMove, UNCERTAINTY_BIASES + threatBucket()));
  const excess = ((sum >> QUANTIZATION_SHIFT) + bias) << USUAL_SHIFT;
  const uncertainty = USUAL_UNCERTAINTY + ((excess + QUANTIZATION_SCALE / 2) >> QUANTIZATION_SHIFT);
  return (score << UNCERTAINTY_BITS) | max(LEAST_UNCERTAINTY, min(uncertainty, MOST_UNCERTAINTY));
}

/** @inline */
export function scoreOf(assessment: i32): i32 {
  return assessment >> UNCERTAINTY_BITS;
}

/** @inline */
function uncertaintyOf(assessment: i32): i32 {
  return assessment & MOST_UNCERTAINTY;
}

/** Widens a margin for an uncertain score, and narrows it for a certain one. @inline */
export function scaledMargin(margin: i32, assessment: i32): i32 {
  const factor = uncertaintyOf(assessment) + UNCERTAINTY_PRIOR;
  return (margin * factor) / (USUAL_UNCERTAINTY + UNCERTAINTY_PRIOR);
}

/** How far a score is from a bound, counted as if its uncertainty were the usual one. @inline */
export function scaledDistance(distance: i32, assessment: i32): i32 {
  const factor = uncertaintyOf(assessment) + UNCERTAINTY_PRIOR;
  return (distance * (USUAL_UNCERTAINTY + UNCERTAINTY_PRIOR)) / factor;
}
