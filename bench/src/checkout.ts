import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Commit } from "./results.js";

/** The root of the checkout that this code was built in. */
export const ROOT: string = resolve(fileURLToPath(import.meta.url), "../../..");

/** pnpm runs scripts in the workspace's root, but a path was typed in INIT_CWD. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

export function git(args: readonly string[], env: NodeJS.ProcessEnv = {}): string {
  // Without optional locks, even `git status` writes nothing.
  const environment = { ...process.env, GIT_OPTIONAL_LOCKS: "0", ...env };
  return execFileSync("git", args, {
    cwd: ROOT,
    env: environment,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

/** The checked-out commit, or null outside a repository. */
export function currentCommit(): Commit | null {
  try {
    const [hash, date, subject = ""] = git([
      "log",
      "-1",
      "--no-show-signature",
      "--format=%H%n%cI%n%s",
    ]).split("\n");
    return {
      hash: hash!,
      date: date!,
      subject,
      dirty: git(["status", "--porcelain", "--untracked-files=no"]) !== "",
    };
  } catch {
    return null;
  }
}
