import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { getSystemErrorMap } from "node:util";

/**
 * Writes a file so that a crash at any moment leaves either the old content or the new. A link
 * stays a link, and the file keeps its permissions.
 */
export function replaceFile(path: string, content: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe is written to, never replaced.
  if (existing && !existing.isFile()) {
    writeFileSync(path, content);
    return;
  }
  if (existing) accessSync(path, constants.W_OK);

  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  const file = openSync(draft, "w");
  try {
    try {
      if (existing) fchmodSync(file, existing.mode);
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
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
