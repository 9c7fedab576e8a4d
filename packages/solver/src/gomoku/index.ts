export { plainScorer } from "./scorer.js";
