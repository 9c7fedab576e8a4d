/**
 * The N-Queens board. Importing this defines `<queenstone-queens>`.
 *
 * @module
 */

import { defineElement } from "../element.js";
import { QueensBoardElement } from "./element.js";

export { QueensBoardElement, type QueensBoardEvents } from "./element.js";
export type { QueensProbe } from "./position.js";

declare global {
  interface HTMLElementTagNameMap {
    "queenstone-queens": QueensBoardElement;
  }
}

defineElement("queenstone-queens", QueensBoardElement);
