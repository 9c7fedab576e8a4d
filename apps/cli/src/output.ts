// Writing a command's output.

import type { Writable } from "node:stream";
import { printable } from "@queenstone/terminal";

/** Says on standard error what the user should know, although the command goes on. */
export function warn(message: string): void {
  process.stderr.write(`queenstone: ${printable(message)}\n`);
}

const CHUNK_LENGTH = 16_384;

/** Settles when the reader has taken the data. If it fails, the stream's error ends the program. */
export function write(output: Writable, data: Uint8Array | string): Promise<void> {
  return new Promise((resolve) => output.write(data, (error) => error || resolve()));
}

/** Prints texts no faster than they are read. If the iterable throws, its earlier texts are still printed. */
export async function printAll(texts: Iterable<string>): Promise<void> {
  let chunk = "";
  try {
    for (const text of texts) {
      chunk += text;
      if (chunk.length < CHUNK_LENGTH) continue;
      await write(process.stdout, chunk);
      chunk = "";
    }
  } finally {
    await write(process.stdout, chunk);
  }
}

/** Joins short texts, to save system calls. If the iterable throws, its earlier texts still come. */
export async function* batched(texts: AsyncIterable<string>): AsyncIterable<string> {
  let chunk = "";
  try {
    for await (const text of texts) {
      chunk += text;
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = "";
    }
  } catch (error) {
    yield chunk;
    throw error;
  }
  yield chunk;
}
