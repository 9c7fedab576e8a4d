// Reading from and saving to a path that the user named.

import {
  accessSync,
  constants,
  createReadStream,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import { getStreamAsBuffer, MaxBufferError } from "get-stream";
import writeFileAtomic from "write-file-atomic";
import { describeFileError, Failure } from "./exit.js";

/**
 * Reads a file or a stream to its end, and refuses it once it passes `maxBytes`. The bytes are
 * counted as they come, since a pipe or a device reports no size and may never end.
 */
export async function readLimited(
  name: string,
  maxBytes: number,
  stream?: Readable,
): Promise<Buffer> {
  try {
    return await getStreamAsBuffer(stream ?? createReadStream(name), { maxBuffer: maxBytes });
  } catch (error) {
    const cause =
      error instanceof MaxBufferError
        ? `it is larger than ${maxBytes / 2 ** 20} MB`
        : describeFileError(error);
    throw new Failure(`cannot read ${name}: ${cause}`);
  }
}

/**
 * Writes a file so that a crash at any moment leaves either the old content or the new. A symbolic
 * link stays a link, the file keeps its permissions, and a read-only file is refused.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const write = (file: string): void => writeFileSync(file, content);
  // The library's own write does not notice when a full disk cuts it short, so its hook writes.
  if (isReplacedByRename(path)) writeFileAtomic.sync(targetOf(path), "", { tmpfileCreated: write });
  else write(path);
}

/** As `replaceFile`, for content that comes piece by piece. If that throws, the old file stays. */
export function replaceFileFrom(
  path: string,
  pieces: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const write = (file: string): Promise<void> => writeFile(file, pieces);
  return isReplacedByRename(path)
    ? writeFileAtomic(targetOf(path), "", { tmpfileCreated: write })
    : write(path);
}

/** A rename would replace a device or a pipe, and neither has content to protect. */
function isReplacedByRename(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return true;
  if (!stats.isFile()) return false;
  accessSync(path, constants.W_OK);
  return true;
}

/** The library follows a link only to a file that exists, and would replace a dangling one. */
function targetOf(path: string): string {
  if (existsSync(path) || !lstatSync(path, { throwIfNoEntry: false })) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Whether two paths lead to one existing file. */
export function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync.native(a) === realpathSync.native(b);
  } catch {
    return false;
  }
}
