import type { Game } from "@queenstone/core/gomoku";
import type { Analysis, AsyncAnalysisOptions } from "./analysis.js";
import { type EngineOptions, hashBytesOf } from "./engine.js";
import { Kernel } from "./kernel.js";
import { checkLimits, limitsSince } from "./limits.js";
import type { Job } from "./messages.js";
import { positionOf } from "./position.js";
import { runInSlices, runToEnd } from "./running.js";
import { Search } from "./search.js";
import { type Listeners, startThread, type Thread } from "./threads.js";

/** How long an aborted worker has for its last word, before its last update stands in. */
const LAST_WORD_MS = 20;
const GLANCE_HASH_BYTES = 2 ** 16;

/** A thread, and who hears from it now. */
interface Analyst {
  readonly thread: Thread;
  listeners?: Listeners;
}

/** One worker stays warm for the next call. Calls that overlap each get their own. */
let idle: Analyst | undefined;
let lastId = 0;
let glancer: Kernel | undefined;

/**
 * `analyze` on a worker, with the same results. Where none can be started, as in a bundle that has
 * left its file behind, the search shares this thread instead, a few milliseconds at a time.
 */
export async function analyzeAsync(
  game: Game,
  options: AsyncAnalysisOptions & EngineOptions = {},
): Promise<Analysis> {
  const job: Job = {
    id: ++lastId,
    position: positionOf(game),
    limits: checkLimits(options),
    hashBytes: hashBytesOf(options),
    askedAt: Date.now(),
  };
  const { onUpdate, signal } = options;
  if (signal?.aborted) return glance(job);
  const analyst = hire();
  const analysis = analyst && (await askAnalyst(analyst, job, options));
  if (analysis) return analysis;
  return runInSlices(
    new Search(new Kernel(job), job.position, {
      ...limitsSince(job.askedAt, job.limits),
      onUpdate,
    }),
    signal,
  );
}

/** Resolves with nothing if the worker fails. */
function askAnalyst(
  analyst: Analyst,
  job: Job,
  { onUpdate, signal }: AsyncAnalysisOptions,
): Promise<Analysis | undefined> {
  return new Promise((resolve, reject) => {
    let latest: Analysis | undefined;
    let lastWord: ReturnType<typeof setTimeout> | undefined;

    function settle(outcome: () => Analysis | undefined, healthy = true): void {
      clearTimeout(lastWord);
      signal?.removeEventListener("abort", stop);
      dismiss(analyst, healthy);
      try {
        resolve(outcome());
      } catch (error) {
        reject(error);
      }
    }

    function stop(): void {
      analyst.thread.send("stop");
      // A worker that has said nothing yet may still be starting, which takes too long.
      if (latest) lastWord = setTimeout(() => settle(() => latest), LAST_WORD_MS);
      else settle(() => glance(job));
    }

    analyst.listeners = {
      onFailure: () => settle(() => undefined, false),
      onReport({ id, analysis, final }) {
        if (id !== job.id) return;
        latest = analysis;
        try {
          if (final) settle(() => analysis);
          else if (!signal?.aborted) onUpdate?.(analysis);
        } catch (error) {
          analyst.thread.send("stop");
          settle(() => {
            throw error;
          });
        }
      },
    };
    signal?.addEventListener("abort", stop);
    analyst.thread.setBusy(true);
    analyst.thread.send(job);
  });
}

/** Depth 1, here and now. */
function glance({ position, limits }: Job): Analysis {
  glancer ??= new Kernel({ hashBytes: GLANCE_HASH_BYTES });
  glancer.forget();
  return runToEnd(new Search(glancer, position, { ...limits, depth: 1 }));
}

function hire(): Analyst | undefined {
  const waiting = idle;
  idle = undefined;
  if (waiting) return waiting;
  try {
    const analyst: Analyst = {
      thread: startThread({
        onReport: (report) => analyst.listeners?.onReport(report),
        onFailure() {
          if (idle === analyst) idle = undefined;
          analyst.listeners?.onFailure();
        },
      }),
    };
    return analyst;
  } catch {
    return undefined;
  }
}

function dismiss(analyst: Analyst, healthy: boolean): void {
  analyst.listeners = undefined;
  analyst.thread.setBusy(false);
  if (healthy && !idle) idle = analyst;
  else analyst.thread.end();
}
