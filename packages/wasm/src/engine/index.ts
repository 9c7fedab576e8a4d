export type { Analysis, AnalysisOptions, AsyncAnalysisOptions, Line } from "./analysis.js";
export { analyze, Engine, type EngineOptions } from "./engine.js";
export { analyzeAsync } from "./in-background.js";
export { MAX_LEVEL } from "./levels.js";
export { type Limits, MAX_DEPTH, MAX_LINES } from "./limits.js";
export { type EnginePlayerOptions, enginePlayer } from "./player.js";
export { winChance } from "./scores.js";
