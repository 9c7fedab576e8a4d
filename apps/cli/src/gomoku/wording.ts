import { type Colour, formatMove, type Game, opponentOf } from "@queenstone/core/gomoku";

export function titled(colour: Colour): string {
  return colour === "black" ? "Black" : "White";
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

export function columnLabel(x: number, size: number): string {
  return formatMove(x, size).charAt(0);
}

export function describeBoard({ rule, size }: Game): string {
  return `${rule}, ${size}x${size}`;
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

/** An error's message as a sentence of its own. A point at its start keeps its small letter. */
export function asSentence(message: string): string {
  return `${message.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase())}.`;
}
