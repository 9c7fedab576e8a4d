import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
} from "node:fs";
import { join } from "node:path";
import { Failure, printable } from "@queenstone/terminal";
import { typedPath } from "../checkout.js";
import { kindOfMachine, nameOf, type Run } from "../results.js";
import { RESULTS } from "../save.js";

export const HISTORY_NAME = "history.jsonl";
const USUAL_HISTORY = join(RESULTS, HISTORY_NAME);

const LINE_FEED = 10;

/** Adds a run as one line. Nothing that is there is ever rewritten. */
export function appendRun(path: string, run: Run): void {
  const file = openSync(path, "a+");
  try {
    const last = Buffer.of(LINE_FEED);
    readSync(file, last, 0, 1, Math.max(0, fstatSync(file).size - 1));
    // A torn line is closed first, or it would take this one with it.
    appendFileSync(file, `${last[0] === LINE_FEED ? "" : "\n"}${JSON.stringify(run)}\n`);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Whether a file is new, empty or starts as a history does, so that a line may be added to it. */
export function takesRuns(path: string): boolean {
  if (!existsSync(path)) return true;
  const opening = '{"format":"queenstone-bench"';
  const file = openSync(path, "r");
  try {
    const head = Buffer.alloc(opening.length);
    const text = new TextDecoder().decode(head.subarray(0, readSync(file, head))).trimStart();
    return opening.startsWith(text);
  } finally {
    closeSync(file);
  }
}

/** The runs in the files that a user named, or else in the usual history. */
export async function runsIn(files: readonly string[]): Promise<Run[]> {
  if (files.length === 0 && !existsSync(USUAL_HISTORY)) {
    throw new Failure("there are no results yet; run pnpm bench first, or name a file");
  }
  const { readRuns } = await import("./run-file.js");
  const warn = (message: string): void =>
    void process.stderr.write(`warning: ${printable(message)}\n`);
  return (files.length > 0 ? files.map(typedPath) : [USUAL_HISTORY]).flatMap((path) =>
    readRuns(path, warn),
  );
}

/**
 * One run for each commit and machine, oldest commit first. Where a commit was measured again, each
 * metric keeps its latest value, but no quick run replaces a thorough one. Uncommitted work counts as a commit of its own.
 */
export function byCommitAndMachine(runs: readonly Run[]): Run[] {
  const merged = new Map<string, Run>();
  for (const run of runs.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date))) {
    const key = JSON.stringify([
      run.commit?.hash ?? run.date,
      run.commit?.dirty,
      kindOfMachine(run.machine),
    ]);
    const earlier = merged.get(key);
    if (run.quick && earlier?.quick === false) continue;
    const results = new Map(
      [...(earlier?.results ?? []), ...run.results].map((row) => [nameOf(row), row]),
    );
    merged.set(key, {
      ...run,
      results: [...results.values()],
      figures: { ...earlier?.figures, ...run.figures },
    });
  }
  const committed = (run: Run): number => Date.parse(run.commit?.date ?? run.date);
  return [...merged.values()].sort((a, b) => committed(a) - committed(b));
}

/** The run in a result file, or the last in a history. */
export async function lastRunIn(file: string | undefined): Promise<Run> {
  return (await runsIn(file === undefined ? [] : [file])).at(-1)!;
}
