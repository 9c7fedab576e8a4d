// How the activities call the queens worker.

import { WorkerPool } from "@queenstone/wasm/internal";
import { useEffect, useMemo, useState } from "preact/hooks";
import { showWorkerFailure } from "../notices.js";
import type { QueensTasks } from "./worker.js";

const worker = new WorkerPool<QueensTasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The tasks block their worker, so an abort ends it. */
export function runTask<Name extends keyof QueensTasks>(
  task: Name,
  input: Parameters<QueensTasks[Name]>[0],
  signal: AbortSignal,
): Promise<ReturnType<QueensTasks[Name]>> {
  return worker.run(task, input, { signal, cancel: "terminate" });
}

interface Work {
  readonly state: "idle" | "working" | "failed" | "done";
  readonly retry: () => void;
}

/**
 * Runs `work`, if there is any, and starts again when one of the `inputs` changes. A failure gets a
 * notice that offers to try again.
 */
export function useWork(
  work: ((signal: AbortSignal) => Promise<unknown>) | undefined,
  inputs: readonly unknown[],
): Work {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => ({ work }), [attempt, work === undefined, ...inputs]);
  const [ended, setEnded] = useState<{ run: object; state: "failed" | "done" }>();
  const retry = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    const stale = new AbortController();
    run.work?.(stale.signal).then(
      () => stale.signal.aborted || setEnded({ run, state: "done" }),
      (error) => {
        if (stale.signal.aborted) return;
        setEnded({ run, state: "failed" });
        showWorkerFailure(error, retry);
      },
    );
    return () => stale.abort();
  }, [run]);
  return { state: !work ? "idle" : ended?.run === run ? ended.state : "working", retry };
}
