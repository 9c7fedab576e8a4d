export { Board, CELL, type Colour, MAX_SIZE, MIN_SIZE, type Point } from "./board.js";
export { defineScorer, type GomokuScorer, Scores } from "./scorer.js";
export { CLASSIC_WEIGHTS, MAX_WEIGHT, Weights } from "./weights.js";
export { DIRECTIONS, FIVE, type Window, windowTable } from "./windows.js";
