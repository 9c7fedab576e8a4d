import { QueenstoneError, quote } from "../../error.js";
import { DEFAULT_SIZE, NO_SETUP } from "../game.js";
import { foldWidth, formatMoves, PASS, parsePoint } from "../notation.js";
import { asAlternatingMoves, type GameRecord, lineAt, locating, MoveList } from "./record.js";
import { linesOf } from "./text.js";

/** A move, a number with the mark that may follow it, or any other word. Punctuation separates. */
const TOKEN =
  /(?<move>pass|[a-z]\d+)|(?<number>\d+)(?<mark>[.):、。])?|[^\s,;.:()[\]"'“”‘’、。|/>→–—-]+/gi;

/** Three moves or more, run together. */
const WHOLE_GAME = /^(?:pass|[a-z]\d\d?){3,1000}$/i;

/** Several lines hold one game, unless each of them is a whole move string, as in a list. */
export function* readMoveStrings(
  source: string,
  size: number = DEFAULT_SIZE,
): Iterable<GameRecord> {
  const text = foldWidth(source);
  if (!isList(text)) return yield readMoves(text, size);
  for (const { line, index } of linesOf(text)) {
    yield locating(
      () => lineAt(text, index),
      () => readMoves(line, size),
    );
  }
}

export function writeMoveString(record: GameRecord): string {
  return `${formatMoves(asAlternatingMoves(record, "black"), record.size)}\n`;
}

function isList(text: string): boolean {
  let lines = 0;
  for (const { line } of linesOf(text)) {
    if (!WHOLE_GAME.test(line)) return false;
    lines++;
  }
  return lines > 1;
}

function readMoves(text: string, size: number): GameRecord {
  const list = new MoveList(size);
  locating(
    () => list.next,
    () => addMoves(text, size, list),
  );
  return { size, setup: NO_SETUP, first: "black", moves: list.moves };
}

function addMoves(text: string, size: number, list: MoveList): void {
  // A bare number may be a move that lost its letter. So it passes only in a text that is numbered
  // from the start, where it fits the count of moves or pairs, and with a move after it.
  const numbered = /^\s*1\s/.test(text);
  const fits = (number: number): boolean =>
    numbered && (number === list.moves.length + 1 || number === list.moves.length / 2 + 1);
  let waiting: RegExpExecArray | undefined;

  for (const token of text.matchAll(TOKEN)) {
    const { move, number, mark } = token.groups!;
    if (move) list.add(move.toLowerCase() === "pass" ? PASS : parsePoint(move, size));
    else if (waiting || !(mark || fits(Number(number)))) throw notAMove(token[0]);
    waiting = move ? undefined : token;
  }
  if (waiting && !waiting.groups!.mark) throw notAMove(waiting[0]);
  if (list.moves.length === 0 && /\S/.test(text)) throw notAMove(text.trim());
}

function notAMove(word: string): QueenstoneError {
  return new QueenstoneError("INVALID_RECORD", `${quote(word)} is not a move like h8`);
}
