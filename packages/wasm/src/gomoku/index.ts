export { wasmScorer } from "./scorer.js";
