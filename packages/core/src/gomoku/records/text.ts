import { QueenstoneError } from "../../error.js";
import { decodeText } from "../../text.js";

export const MAX_RECORD_BYTES: number = 64 * 2 ** 20;

export function checkRecordLength(length: number): void {
  if (length > MAX_RECORD_BYTES) {
    throw new QueenstoneError("RECORD_TOO_LARGE", "a game file may have 64 MB at most");
  }
}

/** A record's text without its byte order mark, from a string or from a file's bytes. */
export function decodeRecord(input: string | Uint8Array): string {
  checkRecordLength(input?.length);
  return decodeText(input, "INVALID_RECORD");
}

/** The lines that are not blank, trimmed, with the index at which each starts. */
export function* linesOf(text: string): Generator<{ line: string; index: number }, undefined> {
  for (const match of text.matchAll(/\S[^\r\n]*/g)) {
    yield { line: match[0].trimEnd(), index: match.index };
  }
}
