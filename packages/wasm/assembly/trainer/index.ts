// The trainer's kernel: the engine's position, and the gradients of its network. It is not
// shipped.

import { CELLS, setUp } from "../engine/position";
import { NOWHERE, POINTS } from "../engine/rules";

export { setRules } from "../engine/index";
export {
  DISTANCE_BIASES,
  FEATURES,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUTS,
  MESSAGE_EMBEDDINGS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  POLICY_BIASES,
  POLICY_EMBEDDINGS,
  POLICY_INPUTS,
  POLICY_WEIGHTS,
  QUANTIZATION_SCALE,
  RECEIVING_GATES,
  rowOf,
  SECOND_BIASES,
  SECOND_HIDDEN,
  SECOND_OUTPUT_WEIGHTS,
  SECOND_WEIGHTS,
  SENDING_GATES,
  STATE_EMBEDDINGS,
  SUPPORT_EMBEDDINGS,
  SUPPORT_GATES,
  threatBucket,
  UNCERTAINTY_WEIGHTS,
  VALUE_EMBEDDINGS,
  WEIGHT_COUNT,
} from "../engine/network";
export { isPossiblePair } from "../engine/pairs";
export { CARO, CARO_OVERLINE, FREESTYLE, RENJU, STANDARD } from "../engine/rules";
export { CLOSED_TWO, SHAPE_BITS, tierOfShape } from "../engine/shapes";
export { backpropagateValue, forwardValue, UNITS } from "./evaluation";
export { isPossibleGateRow, tabulateGateRows } from "./gate-rows";
export { FLOAT_WEIGHTS } from "./layers";
export { MATRIX, orthogonalize } from "./muon";
export { backpropagatePolicy } from "./policy";

/** The host writes a game's moves here, 16 bits each. They alternate from black, without a pass. */
export const GAME: usize = memory.data(2 * POINTS, 2);

/** Sets up the position after the first `length` moves of `GAME`. */
export function setUpGame(length: i32): void {
  memory.fill(CELLS, 0, POINTS);
  for (let index = 0; index < length; index++) store<u8>(CELLS + moveAt(index), 1 + (index & 1));
  setUp(length & 1, moveAt(length - 1), moveAt(length - 2));
}

function moveAt(index: i32): i32 {
  return index < 0 ? NOWHERE : i32(load<u16>(GAME + 2 * index));
}
