import { createReadStream, existsSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { QueenstoneError } from "@queenstone/core";
import { type GameRecord, MAX_RECORD_BYTES, type Rule, readRecords } from "@queenstone/core/gomoku";
import { describeFileError, Failure } from "@queenstone/terminal";

/** A record's content. One that was typed as an argument has no name. */
export interface Source {
  readonly name?: string;
  readonly content: string | Uint8Array;
}

export interface RecordFlags {
  readonly size?: number;
  readonly rule?: Rule;
  readonly game?: number;
}

/** A name with a folder or an ending. `1.h8` has neither. */
const LIKE_A_PATH = /^[^(]*(?:[\\/]|\.(?![a-z]\d+$|pass$)[a-z]\w*$)/i;

/** Takes arguments as a file if there is one of that name, and else as the moves themselves. */
export async function sourceOf(words: readonly string[]): Promise<Source> {
  const files = words.filter((word) => word === "-" || existsSync(word) || LIKE_A_PATH.test(word));
  if (files.length === 0) return { content: words.join(" ") };
  if (words.length > 1) throw new Failure(`give one file at a time, not ${words.length} arguments`);
  return readSource(files[0]!);
}

/** Reads a file, or standard input for `-`. */
export async function readSource(path: string): Promise<Source & { content: Buffer }> {
  const name = path === "-" ? "standard input" : path;
  try {
    if (path === "-") return { name, content: await readLimited(process.stdin) };
    checkLength(statSync(path).size);
    return { name, content: await readLimited(createReadStream(path)) };
  } catch (error) {
    throw new Failure(`cannot read ${name}: ${describeFileError(error)}`);
  }
}

/** The games that the flags choose, each with its number in the source. */
export function* recordsIn(
  { name, content }: Source,
  { size, rule, game }: RecordFlags,
): Generator<[GameRecord, number], void> {
  const file = name ? `${name}: ` : "";
  let number = 0;
  try {
    for (const record of readRecords(content, { size, rule, fileName: name })) {
      number++;
      if (game === undefined || game === number) yield [record, number];
      if (game === number) return;
    }
  } catch (error) {
    if (!(error instanceof QueenstoneError)) throw error;
    throw new Failure(`${file}${number > 0 ? `game ${number + 1}, ` : ""}${error.message}`);
  }
  if (game !== undefined)
    throw new Failure(`${file}there is no game ${game}; the last is ${number}`);
}

/** The game of a source that must hold only one. */
export function onlyRecordIn(source: Source, flags: RecordFlags): GameRecord {
  const [first, second] = recordsIn(source, flags);
  if (!second) return first![0];
  throw new Failure(
    `${source.name} holds several games; take one out with "gomoku convert --game"`,
  );
}

async function readLimited(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkLength(length);
    chunks.push(chunk);
  }
  if (length === 0) throw new Error("it is empty");
  return Buffer.concat(chunks);
}

function checkLength(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES)
    throw new Error(`it is larger than ${MAX_RECORD_BYTES / 2 ** 20} MB`);
}
