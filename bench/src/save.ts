import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeFileError, Failure, replaceFile } from "@queenstone/terminal";
import { ROOT, typedPath } from "./checkout.js";

export const RESULTS: string = join(ROOT, "bench", "results");

/**
 * Settles where to save before the work, so that minutes of measuring are not lost to a typo.
 * Without a path from the user, the file is `usualName` in the results folder.
 */
export function chooseFile(
  typed: string | undefined,
  usualName: string,
  mayExist: boolean,
): string {
  const path = typed === undefined ? join(RESULTS, usualName) : typedPath(typed);
  const existing = saving(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    return statSync(path, { throwIfNoEntry: false });
  });
  if (existing && !existing.isFile()) throw new Failure(`cannot save to ${path}: it is not a file`);
  if (existing && typed !== undefined && !mayExist)
    throw new Failure(`${path} exists; add --force to replace it`);
  return path;
}

export function saveText(path: string, text: string): void {
  saving(path, () => replaceFile(path, text));
}

/** Turns a failure of the file system into one line. */
export function saving<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Failure(`cannot save to ${path}: ${describeFileError(error)}`);
  }
}
