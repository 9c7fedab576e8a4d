import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";

const RENAME_TRIES = 10;
const RENAME_PAUSE_MS = 25;

/**
 * Writes a file so that a crash at any moment leaves either the old content or the new. A link
 * stays a link, and the file keeps its permissions. No other writer may share the `draftName`.
 */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  draftName: string = String(process.pid),
): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe is written to, never replaced.
  if (existing && !existing.isFile()) {
    writeFileSync(path, content);
    return;
  }
  if (existing) accessSync(path, constants.W_OK);

  const target = targetOf(path);
  const draft = `${target}.${draftName}.tmp`;
  const file = openSync(draft, "w");
  try {
    try {
      if (existing) fchmodSync(file, existing.mode);
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renamePatiently(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Where a path leads, also through links to a file that is not there yet. */
export function targetOf(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
  }
}

/** Windows refuses while another program, such as a virus scanner, has the file open. */
function renamePatiently(from: string, to: string): void {
  for (let tries = process.platform === "win32" ? RENAME_TRIES : 1; tries > 1; tries--) {
    try {
      renameSync(from, to);
      return;
    } catch {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
  renameSync(from, to);
}

/** Whether two paths lead to one existing file. */
export function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync.native(a) === realpathSync.native(b);
  } catch {
    return false;
  }
}

/** The cause of a failed system call in words, such as "permission denied". */
export function describeFileError(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
