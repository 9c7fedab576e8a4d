import { accessSync, appendFileSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { describeFileError, Failure, replaceFile } from "@queenstone/terminal";

/** Refuses a path whose file would be lost, or cannot be written. */
export function checkJournal(path: string | undefined, force: boolean | undefined): void {
  if (path === undefined) return;
  if (path === "" || path === "-") throw new Failure("--sgf and --log need a file's name");
  const existing = onFile(path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isFile() && !force) throw new Failure(`${path} exists; --force replaces it`);
  if (existing?.isDirectory()) throw new Failure(`cannot write ${path}: it is a folder`);
  onFile(path, () => accessSync(existing ? path : dirname(path), constants.W_OK));
}

/** A file that grows by whole entries. An older file stays until there is a first one. */
export function journalAt(path: string | undefined): (entry: string) => void {
  let begun = false;
  return (entry) => {
    if (path === undefined) return;
    onFile(path, () => (begun ? appendFileSync(path, entry) : replaceFile(path, entry)));
    begun = true;
  };
}

function onFile<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${describeFileError(error)}`);
  }
}
