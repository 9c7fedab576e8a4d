import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { describeFileError, Failure, replaceFile } from "@queenstone/terminal";
import type { Run } from "./results.js";

const RESULTS = fileURLToPath(new URL("../results", import.meta.url));

/** Settles where to save before the run, so that minutes of measuring are not lost to a typo. */
export function chooseFile(out: string | undefined, force: boolean): string {
  const stamp = new Date().toISOString().replaceAll(":", "-");
  // pnpm runs scripts in the workspace's root, but the path was typed in INIT_CWD.
  const path =
    out === undefined
      ? resolve(RESULTS, `${stamp}.json`)
      : resolve(process.env.INIT_CWD ?? "", out);
  const existing = saving(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    return statSync(path, { throwIfNoEntry: false });
  });
  if (existing && !existing.isFile()) throw new Failure(`cannot save to ${path}: it is not a file`);
  if (existing && !force) throw new Failure(`${path} exists; add --force to replace it`);
  return path;
}

export function saveRun(path: string, run: Run): void {
  saving(path, () => replaceFile(path, `${JSON.stringify(run, null, 2)}\n`));
}

function saving<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Failure(`cannot save to ${path}: ${describeFileError(error)}`);
  }
}
