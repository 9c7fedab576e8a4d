/**
 * Argument checks and other helpers for Queenstone's own packages, which pin this one's version. They may change.
 * @internal
 * @module
 */
export * from "./arguments.js";
export { quote } from "./error.js";
export { readMoves } from "./gomoku/formats/move-string.js";
export { readOwnSgf } from "./gomoku/formats/sgf/own.js";
export { writeSgf } from "./gomoku/formats/sgf/writer.js";
export { isTitle } from "./gomoku/formats/titles.js";
export { givenOpeningLength, OPENING_COMMENT } from "./gomoku/given-opening.js";
export { attackingPairs } from "./queens/board.js";
export { encodingLabel } from "./text.js";
