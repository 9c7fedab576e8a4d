// Reading a command's input.

import { createReadStream, fstatSync, statSync } from "node:fs";
import { QueenstoneError } from "@queenstone/core";
import { describeFileError, Failure, isSameFile, readLimited } from "@queenstone/terminal";

const STANDARD_INPUT = "standard input";

export interface Input {
  readonly name: string;
  readonly content: Buffer;
}

/** Reads a file, or standard input for `-`. */
export async function readInput(path: string, maxBytes: number): Promise<Input> {
  const name = nameOf(path);
  const content = await readLimited(name, maxBytes, path === "-" ? process.stdin : undefined);
  if (content.length === 0) throw new Failure(`cannot read ${name}: it is empty`);
  return { name, content };
}

/** A file, or standard input for `-`, that is read only as far and as fast as it is needed. */
export function streamInput(path: string): { name: string; content: AsyncIterable<Uint8Array> } {
  const name = nameOf(path);
  async function* chunks(): AsyncIterable<Uint8Array> {
    let isEmpty = true;
    try {
      for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
        isEmpty = false;
        yield chunk;
      }
    } catch (error) {
      throw new Failure(`cannot read ${name}: ${describeFileError(error)}`);
    }
    if (isEmpty) throw new Failure(`cannot read ${name}: it is empty`);
  }
  return { name, content: chunks() };
}

function nameOf(path: string): string {
  return path === "-" ? STANDARD_INPUT : path;
}

/** Whether the input of this name comes from the file at `path`, which a shell may have redirected. */
export function isReadFrom(name: string | undefined, path: string): boolean {
  if (name !== STANDARD_INPUT) return name !== undefined && isSameFile(name, path);
  try {
    const [input, file] = [fstatSync(0, { bigint: true }), statSync(path, { bigint: true })];
    return input.isFile() && input.dev === file.dev && input.ino === file.ino;
  } catch {
    return false;
  }
}

/** Runs `read`, and puts `where` in front of the message of any `QueenstoneError`. */
export function within<Result>(where: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof QueenstoneError ? new Failure(`${where}: ${error.message}`) : error;
  }
}
