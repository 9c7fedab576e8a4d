import { createReadStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { QueenstoneError } from "@queenstone/core";
import { describeFileError, Failure } from "@queenstone/terminal";

export interface Input {
  readonly name: string;
  readonly content: Buffer;
}

/** Reads a file, or standard input for `-`. */
export async function readInput(path: string, mostBytes: number): Promise<Input> {
  const name = path === "-" ? "standard input" : path;
  try {
    if (path === "-") return { name, content: await readLimited(process.stdin, mostBytes) };
    checkLength(statSync(path).size, mostBytes);
    return { name, content: await readLimited(createReadStream(path), mostBytes) };
  } catch (error) {
    throw new Failure(`cannot read ${name}: ${describeFileError(error)}`);
  }
}

/** Runs `read`, and says where any refusal arose. */
export function within<Result>(where: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof QueenstoneError ? new Failure(`${where}: ${error.message}`) : error;
  }
}

async function readLimited(stream: Readable, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkLength(length, mostBytes);
    chunks.push(chunk);
  }
  if (length === 0) throw new Error("it is empty");
  return Buffer.concat(chunks);
}

function checkLength(bytes: number, mostBytes: number): void {
  if (bytes > mostBytes) throw new Error(`it is larger than ${mostBytes / 2 ** 20} MB`);
}
