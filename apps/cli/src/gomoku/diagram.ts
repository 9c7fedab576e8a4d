import type { Colour, Game, Point } from "@queenstone/core/gomoku";
import { columnLabel } from "./wording.js";

export const LETTERS: Readonly<Record<Colour, string>> = { black: "X", white: "O" };
export const FORBIDDEN_MARK = "#";

/** The board in plain text. With `numbered`, a stone's letter is followed by its move's number. */
export function drawDiagram(game: Game, numbered = false): string {
  const { board, size, moves } = game;
  const numbers = new Map(numbered ? moves.map((move, i) => [move, i + 1]) : []);
  const forbidden = new Set(game.forbidden());
  const marked = new Set(game.line.length > 0 ? game.line : moves.slice(-1));
  // A cell starts with a place for a bracket. Neighbours share it.
  const width = numbered ? 2 + String(moves.length).length : 2;

  function sign(point: Point): string {
    const colour = board.at(point);
    if (colour) return `${LETTERS[colour]}${numbers.get(point) ?? ""}`;
    return forbidden.has(point) ? FORBIDDEN_MARK : ".";
  }

  function drawRow(y: number): string {
    const cells = new Array<string>(size * width + 1).fill(" ");
    for (let x = 0; x < size; x++) {
      const point = board.point(x, y);
      const text = marked.has(point) ? `[${sign(point)}]` : sign(point);
      const start = x * width + (marked.has(point) ? 0 : 1);
      // Between two marked neighbours, one bracket would have to close and open.
      for (const [i, character] of [...text].entries()) {
        cells[start + i] = cells[start + i] === "]" ? " " : character;
      }
    }
    return `${String(size - y).padStart(2)}${cells.join("")}${size - y}`;
  }

  const lines = [...Array(size).keys()];
  const labels = `   ${lines.map((x) => columnLabel(x, size).padEnd(width)).join("")}`.trimEnd();
  return `${[labels, ...lines.map(drawRow), labels].join("\n")}\n`;
}
