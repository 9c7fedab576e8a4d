/**
 * The gomoku board. Importing this defines `<queenstone-board>`.
 *
 * @module
 */

import { defineElement } from "../element.js";
import { GomokuBoardElement } from "./element.js";

export { GomokuBoardElement, type GomokuBoardEvents } from "./element.js";
export type { BoardMark } from "./marks.js";

declare global {
  interface HTMLElementTagNameMap {
    "queenstone-board": GomokuBoardElement;
  }
}

defineElement("queenstone-board", GomokuBoardElement);
