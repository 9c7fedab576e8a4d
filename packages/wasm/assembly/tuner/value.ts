// engine/evaluation.ts in floats, forwards and backwards.

import { listPoints, toMove } from "../engine/position";
import { POINTS } from "../engine/rules";
import {
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUT_SHIFT,
  LANES,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  situation,
  VALUE_ROWS,
} from "../engine/weights";
import {
  addScaled,
  addToGradient,
  blameRows,
  dot,
  FEATURE_BYTES,
  floatAt,
  GRADIENT,
  TRACE_BYTES,
  traceFeatures,
} from "./floats";

const INPUTS = 2 * LANES;
const INPUT_SCALE: f32 = 1.0 / f32(1 << INPUT_SHIFT);
const ANY_THREAT = 0xffff;

const ACTIVE_POINTS = memory.data(4 * POINTS, 16);
/** The mover's trace of each point, and then the enemy's. */
const TRACES = memory.data(2 * TRACE_BYTES * POINTS, 16);
const SUMS = memory.data(4 * INPUTS, 16);
const SUM_SLOPES = memory.data(4 * INPUTS, 16);
const UNITS = memory.data(4 * HIDDEN, 16);
const UNIT_SLOPES = memory.data(4 * HIDDEN, 16);
let tracesEnd: usize = 0;

/** The log of the odds that the side to move wins. Points that are in line with nothing add nothing. */
export function judge(): f32 {
  memory.fill(SUMS, 0, 4 * INPUTS);
  const end = listPoints(ANY_THREAT, ACTIVE_POINTS);
  let trace = TRACES;
  for (let at = ACTIVE_POINTS; at < end; at += 4) {
    for (let side = 0; side < 2; side++, trace += TRACE_BYTES) {
      traceFeatures(VALUE_ROWS, load<i32>(at), toMove ^ side, trace);
      addScaled(SUMS + side * FEATURE_BYTES, trace, INPUT_SCALE, LANES);
    }
  }
  tracesEnd = trace;

  memory.copy(UNITS, floatAt(HIDDEN_BIASES + situation() * HIDDEN), 4 * HIDDEN);
  for (let input = 0; input < INPUTS; input++) {
    addScaled(UNITS, floatAt(HIDDEN_WEIGHTS + input * HIDDEN), load<f32>(SUMS + 4 * input), HIDDEN);
  }
  for (let unit = UNITS; unit < UNITS + 4 * HIDDEN; unit += 4) {
    store<f32>(unit, max<f32>(load<f32>(unit), 0));
  }
  return (
    dot(UNITS, floatAt(OUTPUT_WEIGHTS), HIDDEN) + load<f32>(floatAt(OUTPUT_BIASES + situation()))
  );
}

/** Adds to the gradients of a loss that has this slope in the last `judge`'s result. */
export function blameJudgement(slope: f32): void {
  addToGradient(floatAt(OUTPUT_BIASES + situation()), slope);
  addScaled(floatAt(OUTPUT_WEIGHTS) + GRADIENT, UNITS, slope, HIDDEN);
  for (let unit = 0; unit < HIDDEN; unit++) {
    const active = f32(load<f32>(UNITS + 4 * unit) > 0);
    store<f32>(UNIT_SLOPES + 4 * unit, active * slope * load<f32>(floatAt(OUTPUT_WEIGHTS + unit)));
  }
  addScaled(floatAt(HIDDEN_BIASES + situation() * HIDDEN) + GRADIENT, UNIT_SLOPES, 1, HIDDEN);
  for (let input = 0; input < INPUTS; input++) {
    const weights = floatAt(HIDDEN_WEIGHTS + input * HIDDEN);
    addScaled(weights + GRADIENT, UNIT_SLOPES, load<f32>(SUMS + 4 * input), HIDDEN);
    store<f32>(SUM_SLOPES + 4 * input, dot(weights, UNIT_SLOPES, HIDDEN));
  }
  for (let trace = TRACES; trace < tracesEnd; trace += 2 * TRACE_BYTES) {
    blameRows(trace, SUM_SLOPES, INPUT_SCALE);
    blameRows(trace + TRACE_BYTES, SUM_SLOPES + FEATURE_BYTES, INPUT_SCALE);
  }
}
