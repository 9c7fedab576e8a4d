// The tuner's kernel: the engine's position, and the gradients of its networks. It is not shipped.

export { pairOfView, shapeIn } from "../engine/pairs";
export { CELLS, setUp } from "../engine/position";
export { setRules } from "../engine/set-up";
export { CLOSED_TWO, SHAPE_BITS, tierOfShape } from "../engine/shapes";
export {
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  LANES,
  NEARNESS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  POLICY_ROWS,
  POLICY_WEIGHTS,
  rowOf,
  UNIT_SHIFT,
  VALUE_ROWS,
  WEIGHT_COUNT,
} from "../engine/weights";
export { FLOAT_WEIGHTS } from "./floats";
export { learnMove } from "./policy";
export { blameJudgement, judge } from "./value";
