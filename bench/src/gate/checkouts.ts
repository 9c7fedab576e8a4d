// The two revisions that the gate compares: how the base is built, and how code is loaded from each.
//
// The gate imports three files from the base's bench/dist, and other revisions' gates import the
// same three from ours: gate/tracked.js, workloads/index.js and tracking/figures.js.

import { cpSync, existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure } from "@queenstone/terminal";
import { runCommand } from "../commands.js";
import { ROOT } from "../files.js";
import { checkOut } from "../git.js";
import { checkAnswer, type Task, type Workload } from "../workloads/workload.js";

/** The head is the working tree, and the base is the commit that it is compared with. */
export const REVISIONS = ["base", "head"] as const;
export type Revision = (typeof REVISIONS)[number];

/** A task, and the root folder of the built checkout whose code runs it. */
export interface RevisionTask {
  readonly root: string;
  readonly task: Task;
}

/** By the full names of their benchmarks. */
export type RevisionTasks = Readonly<Record<string, RevisionTask>>;

/** A checkout's own build of the bench. */
const OWN_BENCH = "dist";
/** A copy of the head's build in the base's checkout, where it imports the base's packages. */
const HEAD_BENCH = "head-dist";

const BUILD_STEPS = [
  // The base is built by the same pnpm as the head, whichever version it names.
  ["config", "set", "pmOnFail", "ignore", "--location=project", "--pm-on-fail=ignore"],
  ["install", "--frozen-lockfile"],
  ["exec", "turbo", "run", "build", "--filter=@queenstone/bench"],
];

/** Builds a commit in a temporary folder, and returns that folder. */
export async function buildBase(commit: string, signal: AbortSignal): Promise<string> {
  const root = checkOut(commit);
  if (!existsSync(join(root, "bench", "package.json"))) return root;
  // pnpm is known to be on the PATH only if it started this program.
  const [command, ...prefix] = process.env.npm_config_user_agent?.startsWith("pnpm/")
    ? (["pnpm"] as const)
    : (["npx", "-y", "pnpm@12"] as const);
  // A process group lets an abort reach the compilers too. Windows has no such groups.
  const detached = process.platform !== "win32";
  // With the working tree's cache, a package that either has built before is not built again.
  const cache = process.env.TURBO_CACHE_DIR ?? join(ROOT, ".turbo", "cache");
  const env = { ...process.env, TURBO_CACHE_DIR: cache, TURBO_TELEMETRY_DISABLED: "1" };
  for (const step of BUILD_STEPS) {
    try {
      await runCommand(command, [...prefix, ...step], { cwd: root, env, signal, detached });
    } catch (error) {
      const cause = (error as Error).message;
      throw new Failure(`cannot build the base, at "pnpm ${step.join(" ")}": ${cause}`);
    }
  }
  cpSync(join(ROOT, "bench", OWN_BENCH), join(root, "bench", HEAD_BENCH), { recursive: true });
  return root;
}

export function tasksAt(root: string, tasks: Readonly<Record<string, Task>>): RevisionTasks {
  return Object.fromEntries(Object.entries(tasks).map(([name, task]) => [name, { root, task }]));
}

/** Imports a file of a checkout's built bench, or returns nothing if that revision lacks it. */
export async function importFromRevision<Module>(
  root: string,
  file: string,
  build: string = OWN_BENCH,
): Promise<Module | undefined> {
  const path = join(root, "bench", build, file);
  return existsSync(path) ? import(pathToFileURL(path).href) : undefined;
}

interface LoadedWorkload extends Workload {
  /** Whether it is the base's own version, since the base could not run the head's. */
  readonly isFallback: boolean;
}

/**
 * Prepares a workload and calls it once, or returns nothing if the revision lacks it. The base runs
 * the head's workloads if its packages can, so that both do the same job, and else its own.
 */
export function loadWorkload(
  { root, task }: RevisionTask,
  verifiedAnswer?: number,
): Promise<LoadedWorkload | undefined> {
  type Module = typeof import("../workloads/index.js");
  let attempts = 0;
  const load = async (module: Module): Promise<LoadedWorkload | undefined> => {
    const isFallback = ++attempts > 1;
    const workload: Workload | undefined = await module.prepareWorkload(task, verifiedAnswer);
    if (workload) checkAnswer(await workload.run(), workload.answer);
    return workload && { ...workload, isFallback };
  };
  return fromEitherBench(root, "workloads/index.js", load, () => tracksJob(root, task));
}

/** Whether a revision's own gate times this task, at any size. */
async function tracksJob(root: string, task: Task): Promise<boolean> {
  type Module = typeof import("./tracked.js");
  const tracked = (await importFromRevision<Module>(root, "gate/tracked.js"))?.TRACKED ?? {};
  const fields = Object.entries(task).filter(([, value]) => typeof value !== "number");
  return Object.values(tracked).some((own) =>
    fields.every(([name, value]) => Reflect.get(own, name) === value),
  );
}

/** Prepares the call that takes a path through a kernel, as `loadWorkload` prepares a workload. */
export function loadKernelPath(root: string, name: string): Promise<(() => unknown) | undefined> {
  type Module = typeof import("../workloads/kernel-paths.js");
  const file = "workloads/kernel-paths.js";
  const load = async (module: Module): Promise<(() => unknown) | undefined> =>
    module.KERNEL_PATHS[name]?.();
  const isOwn = async (): Promise<boolean> =>
    name in ((await importFromRevision<Module>(root, file))?.KERNEL_PATHS ?? {});
  return fromEitherBench(root, file, load, isOwn);
}

/**
 * A base that cannot run what its own bench does not list lacks the feature, which is no failure. A
 * wrong answer always is one.
 */
async function fromEitherBench<Module, Loaded>(
  root: string,
  file: string,
  load: (module: Module) => Promise<Loaded | undefined>,
  isOwn: () => Promise<boolean>,
): Promise<Loaded | undefined> {
  let failure: string | undefined;
  for (const build of [HEAD_BENCH, OWN_BENCH]) {
    try {
      const module = await importFromRevision<Module>(root, file, build);
      const loaded = module && (await load(module));
      if (loaded) return loaded;
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
    }
  }
  if (failure === undefined) return undefined;
  const isBase = existsSync(join(root, "bench", HEAD_BENCH));
  if (isBase && !failure.startsWith("wrong answer") && !(await isOwn())) return undefined;
  // The base's folder is temporary, so paths are given from its root.
  const folder = realpathSync(root) + sep;
  throw new Error(failure.replaceAll(pathToFileURL(folder).href, "").replaceAll(folder, ""));
}
