import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quote } from "@queenstone/core/internal";
import { Failure } from "@queenstone/terminal";
import { git } from "../checkout.js";
import { outputOf } from "../command.js";

export function resolveCommit(ref: string): string {
  try {
    return git(["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`]);
  } catch {
    throw new Failure(`git knows no commit ${quote(ref)} here; in a shallow clone, fetch it first`);
  }
}

/**
 * Writes a commit's files to a temporary folder that lasts as long as this process. An index of its
 * own leaves the repository untouched, which a worktree would not.
 */
export function checkOut(commit: string): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "queenstone-base-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const root = join(folder, "checkout");
  const env = { GIT_INDEX_FILE: join(folder, "index") };
  git(["read-tree", commit], env);
  git(["checkout-index", "--all", `--prefix=${root}/`], env);
  return root;
}

export async function buildBench(root: string, signal: AbortSignal): Promise<void> {
  if (!existsSync(join(root, "bench", "package.json"))) return;
  const pnpm = process.env.npm_config_user_agent?.startsWith("pnpm/") ? "pnpm" : "npx -y pnpm@12";
  const detached = process.platform !== "win32";
  for (const step of [
    "install --frozen-lockfile",
    "exec turbo run build --filter=@queenstone/bench",
  ]) {
    try {
      await outputOf(`${pnpm} ${step}`, [], { shell: true, cwd: root, signal, detached });
    } catch (error) {
      const cause = signal.aborted ? "it did not end in time" : (error as Error).message;
      throw new Failure(`cannot build the base, at "pnpm ${step}": ${cause}`);
    }
  }
}
