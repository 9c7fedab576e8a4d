export { type Columns, type Conflict, conflicts, isSolution } from "./board.js";
export {
  type CountOptions,
  type CountPlan,
  defineCounter,
  type QueensCount,
  type QueensCounter,
} from "./counter.js";
export { countFundamental } from "./fundamental.js";
export { checkSize } from "./size.js";
export {
  canonical,
  isCanonical,
  SYMMETRIES,
  type Symmetry,
  transform,
} from "./symmetry.js";
