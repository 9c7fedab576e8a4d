export { backtrack } from "./backtrack.js";
export { type BacktrackStep, backtrackSteps } from "./backtrack-steps.js";
export { bitboard } from "./bitboard.js";
export { type ListOptions, solutions } from "./solutions.js";
export {
  type CompletionCount,
  countCompletions,
  type Solved,
  type SolveOptions,
  solve,
} from "./solving/solve.js";
export { symmetric } from "./symmetric.js";
