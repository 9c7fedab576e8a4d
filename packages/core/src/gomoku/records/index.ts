import { QueenstoneError, quote } from "../../error.js";
import { checkBoardSize } from "../board.js";
import { checkRule, type Rule } from "../rules.js";
import { readMoveStrings, writeMoveString } from "./move-string.js";
import { readPsq, writePsq } from "./psq.js";
import { badRecord, checkRecord, type GameRecord } from "./record.js";
import { readSgf } from "./sgf-reader.js";
import { findGame } from "./sgf-syntax.js";
import { writeSgf } from "./sgf-writer.js";
import { decodeRecord } from "./text.js";
import { readTriples, writeTriples } from "./triples.js";

export const RECORD_FORMATS = ["moves", "sgf", "psq", "triples"] as const;
export type RecordFormat = (typeof RECORD_FORMATS)[number];

export interface ReadOptions {
  /** For formats that state none: 15 by default, 19 for triples. A file's own must agree. */
  readonly size?: number;
  /** Overrides the file's. */
  readonly rule?: Rule;
  /** Gomocup puts the winner's colour only in the name of a psq file. */
  readonly fileName?: string;
}

/** How much of a text's start tells its format. */
const SNIFFED_CHARACTERS = 2000;

const READERS: Readonly<
  Record<RecordFormat, (text: string, options: ReadOptions) => Iterable<GameRecord>>
> = {
  moves: (text, { size }) => readMoveStrings(text, size),
  sgf: (text, { size }) => readSgf(text, size),
  psq: (text, { fileName }) => [readPsq(text, fileName)],
  triples: (text, { size }) => [readTriples(text, size)],
};

const WRITERS: Readonly<Record<RecordFormat, (record: GameRecord) => string>> = {
  moves: writeMoveString,
  sgf: writeSgf,
  psq: writePsq,
  triples: writeTriples,
};

/**
 * The games in a text or a file's bytes, whose format is told from the content. There is always at
 * least one. They are read as they are asked for, and so is a later game's error thrown.
 */
export function* readRecords(
  input: string | Uint8Array,
  options: ReadOptions = {},
): Generator<GameRecord, void> {
  const { size, rule } = options;
  if (size !== undefined) checkBoardSize(size);
  if (rule !== undefined) checkRule(rule);
  const text = decodeRecord(input);

  for (const record of READERS[formatOf(text)](text, options)) {
    if (size !== undefined && record.size !== size) {
      const message = `the record's board is ${record.size}x${record.size}, not ${size}x${size}`;
      throw new QueenstoneError("INVALID_SIZE", message);
    }
    yield rule ? { ...record, rule } : record;
  }
}

/** Writes every stone and move, or refuses if the format cannot hold them. */
export function writeRecord(record: GameRecord, format: RecordFormat): string {
  if (!RECORD_FORMATS.includes(format)) {
    const message = `unknown format ${quote(format)}; choose from ${RECORD_FORMATS.join(", ")}`;
    throw new QueenstoneError("INVALID_OPTION", message);
  }
  checkRecord(record);
  return WRITERS[format](record);
}

function formatOf(text: string): RecordFormat {
  const head = text.trimStart().slice(0, SNIFFED_CHARACTERS).normalize("NFKC");
  if (/^piskvorky/i.test(head)) return "psq";
  if (findGame(text, 0) >= 0) return "sgf";
  if (/^["(]?-?\d/.test(head) && !/[a-z]\d|pass/i.test(head)) return "triples";
  // Triples under a heading look just like the moves of a psq or rec file, which count otherwise.
  if (/^\d+[ ,;\t]+\d+[ ,;\t]+\d+\s*$/m.test(head)) {
    const cause = "is no psq header (Piskvorky 15x15), and triples have no heading";
    throw badRecord("the first line", `${quote(head.split(/[\r\n]/)[0])} ${cause}`);
  }
  return "moves";
}
