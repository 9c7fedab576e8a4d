/**
 * Both boards. Importing this defines `<queenstone-board>` and `<queenstone-queens>`.
 *
 * @module
 */

export * from "./gomoku/index.js";
export * from "./queens/index.js";
