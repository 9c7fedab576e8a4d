// A game as plain text: the diagram of its board, and the sentences that describe it.

import {
  type Colour,
  formatMove,
  type Game,
  type GameDetails,
  type GameRecord,
  opponentOf,
  type Point,
} from "@queenstone/core/gomoku";

export function titled(colour: Colour): string {
  return colour === "black" ? "Black" : "White";
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** Only a certainty is 0 or 100. */
export function percentOf(chance: number): number {
  const percent = Math.round(100 * chance);
  return Number.isInteger(chance) ? percent : Math.max(1, Math.min(percent, 99));
}

export function columnLabel(x: number, size: number): string {
  return formatMove(x, size).charAt(0);
}

export function describeBoard({ rule, size }: Game): string {
  return `${rule}, ${size}x${size}`;
}

/** The board and the players. Their names are not yet safe to print. */
export function describeGame(game: Game, details: GameDetails): string {
  const sides = (["black", "white"] as const).map((colour) => describeSide(colour, details));
  return [describeBoard(game), ...sides].join("   ");
}

function describeSide(colour: Colour, { names, ranks }: GameDetails): string {
  const [name, rank] = [names?.[colour], ranks?.[colour]];
  return `${LETTERS[colour]} ${titled(colour)}${name ? `: ${name}` : ""}${rank ? ` (${rank})` : ""}`;
}

/** One sentence on how a game stands. */
export function describeStatus(game: Game, resigned?: Colour): string {
  const { ending, size } = game;
  const after = `after ${counted(game.moves.length, "move")}`;
  if (resigned) return `${titled(opponentOf(resigned))} wins ${after}: ${resigned} resigned.`;
  if (!ending) return `${titled(game.toMove)} to move ${after}.`;
  if (ending.status === "draw") {
    return `Draw ${after}: ${ending.reason === "full-board" ? "the board is full" : "no five can be made"}.`;
  }
  const how =
    ending.reason === "five"
      ? `${formatMove(ending.line[0]!, size)} to ${formatMove(ending.line.at(-1)!, size)}`
      : `black's ${formatMove(game.moves.at(-1)!, size)} is a foul (${ending.reason.replace("-", " ")})`;
  return `${titled(ending.status)} wins ${after}: ${how}.`;
}

/** A sentence, if a record has moves after the end of its game. */
export function describeUnplayed(game: Game, { moves }: GameRecord): string[] {
  const unplayed = moves.length - game.moves.length;
  if (unplayed <= 0) return [];
  return [
    `The record goes on for ${counted(unplayed, "move")} after the end. Is ${game.rule} the right rule?`,
  ];
}

/** A sentence, if a record's result is not the board's. */
export function describeRecordedResult(game: Game, { result }: GameRecord): string[] {
  if (!result || result.status === game.status) return [];
  const outcome = result.status === "draw" ? "a draw" : `a win for ${result.status}`;
  const reason = result.reason ? ` (${result.reason})` : "";
  return [`The file records ${outcome}${reason}, which the board does not show.`];
}

/** An error's message as a sentence of its own. A point at its start keeps its small letter. */
export function asSentence(message: string): string {
  return `${message.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase())}.`;
}

export const LETTERS: Readonly<Record<Colour, string>> = { black: "X", white: "O" };
export const FORBIDDEN_MARK = "#";

/**
 * The board in plain text. With `numbered`, a stone's letter is followed by its move's number.
 * `signs` stand for the dots of their empty points.
 */
export function drawDiagram(
  game: Game,
  numbered = false,
  signs?: ReadonlyMap<Point, string>,
): string {
  const { board, size, moves } = game;
  const numbers = new Map(numbered ? moves.map((move, i) => [move, i + 1]) : []);
  const forbidden = new Set(game.forbidden());
  const marked = new Set(game.line.length > 0 ? game.line : moves.slice(-1));
  // A cell starts with a place for a bracket. Neighbours share it.
  const width = numbered ? 2 + String(moves.length).length : 2;

  function sign(point: Point): string {
    const colour = board.at(point);
    if (colour) return `${LETTERS[colour]}${numbers.get(point) ?? ""}`;
    return forbidden.has(point) ? FORBIDDEN_MARK : (signs?.get(point) ?? ".");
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

export const WIDTH = 80;

/** Words after a head, on as many rows as they need. The later rows are indented past the head. */
export function wrapped(head: string, words: readonly string[]): string {
  const rows = [head];
  for (const word of words) {
    if (rows.at(-1)!.length + 1 + word.length > WIDTH) rows.push(" ".repeat(head.length));
    rows[rows.length - 1] += ` ${word}`;
  }
  return rows.join("\n");
}
