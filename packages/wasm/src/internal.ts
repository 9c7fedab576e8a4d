// For Queenstone's own programs, which pin this package's version. Any release may change these.
export { MAX_HASH_MB } from "./engine/engine.js";
export { Kernel, type KernelOptions } from "./engine/kernel.js";
export { checkLimits } from "./engine/limits.js";
export { evenOpening, positionIn } from "./engine/openings.js";
export {
  type Position,
  type PositionKernel,
  positionOf,
  RULE_BITS,
  WALL,
  writePosition,
} from "./engine/position.js";
export { runInSlices } from "./engine/running.js";
export { Search } from "./engine/search.js";
export { wasmFrames, wasmJoin } from "./queens/counters.js";
