// The queens that an element's properties describe.

import { formatSquare, parseSquares, type Square } from "@queenstone/core/queens";
import { choiceOf, listOf, refuse, wholeNumberOf } from "../input-reader.js";

/** The square that a search is looking at. Each step of the solver's `backtrackSteps` is one. */
export interface QueensProbe extends Square {
  /** It sets the colour. A rejected square also shows its attackers. The default is `place`. */
  readonly action?: "place" | "solve" | "reject" | "remove";
}

const ACTIONS = ["place", "solve", "reject", "remove"] as const;

/**
 * Takes names, squares, or the column of each row's queen. A square that is given twice counts once.
 * @internal
 */
export function readQueens(queens: unknown, n: number): Square[] {
  const squares =
    typeof queens === "string"
      ? parseSquares(queens, n)
      : listOf(queens, 'a text such as "b1 d2", or a list').map((queen, row) =>
          squareOf(typeof queen === "number" ? { row, column: queen } : queen, n),
        );
  return [...new Map(squares.map((square) => [formatSquare(square), square])).values()];
}

/** @internal */
export function readProbe(probe: unknown, n: number): QueensProbe | undefined {
  if (probe === undefined) return undefined;
  const { action = "place" } = probe as QueensProbe;
  return { ...squareOf(probe, n), action: choiceOf(action, ACTIONS) };
}

function squareOf(square: unknown, n: number): Square {
  if (typeof square !== "object" || square === null) refuse("a row and a column", square);
  const { row, column } = square as Square;
  return { row: wholeNumberOf(row, 0, n - 1), column: wholeNumberOf(column, 0, n - 1) };
}
