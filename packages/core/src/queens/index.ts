export { type Columns, type Conflict, conflicts, isSolution } from "./board.js";
export {
  type CountOptions,
  type CountPlan,
  defineCounter,
  type QueensCount,
  type QueensCounter,
} from "./counter.js";
export { attacks, formatSquare, parseSquares, type Square } from "./square.js";
export {
  canonical,
  isCanonical,
  SYMMETRIES,
  type Symmetry,
  transform,
} from "./symmetry.js";
