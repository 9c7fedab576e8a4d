import { describeMachine, kindOfMachine, nameOf, type Result, type Run } from "../results.js";
import { type Interval, median, medianInterval, quantile } from "../statistics.js";
import { formatRatio, groupBy } from "../table.js";
import type { RuleBook } from "../tracking/metric-rules.js";
import type { Comparison } from "./summary.js";
import { compareFigures, type Finding, judgeTimes } from "./verdicts.js";

const CONFIDENCE = 0.9;
const FEWEST_SAMPLES = 3;
const NOTABLE_DRIFT = 1.1;

interface Pair {
  readonly old: Result;
  readonly now: Result;
}

/**
 * Saved runs were not interleaved, so the machine may have changed speed between them. The other
 * implementations show by how much: a change counts only as far as it exceeds most of theirs.
 */
export function compareSavedRuns(
  base: Run,
  head: Run,
  rules: RuleBook,
): Pick<Comparison, "warnings" | "findings"> {
  const [before, after] = [base, head].map(
    (run) => new Map(run.results.map((row) => [nameOf(row), row])),
  );
  const pairs = [...new Set([...after!.keys(), ...before!.keys()])].map((name) => ({
    name,
    old: before!.get(name),
    now: after!.get(name),
  }));
  const both = pairs.flatMap(({ old, now }) => (old && now ? { old, now } : []));
  const [baseMachine, headMachine] = [base, head].map((run) => describeMachine(run.machine));
  const sameMachine = kindOfMachine(base.machine) === kindOfMachine(head.machine);

  const times = pairs.map(({ name, old, now }): Finding => {
    const measured = { name, kind: "time", base: old?.medianMs, head: now?.medianMs } as const;
    if (!old || !now) return { ...measured, verdict: old ? "removed" : "new" };
    const ratio = now.medianMs / old.medianMs;
    if (old.answer !== now.answer) return { ...measured, ratio, ...judgeAnswers(old, now) };
    if (!sameMachine) return { ...measured, ratio, verdict: "inconclusive" };

    const drift = driftOf(both.filter((other) => codeOf(other.now) !== codeOf(now)));
    const interval = drift && ratioInterval(old, now, drift);
    return { ...measured, ratio, interval, verdict: judgeTimes(interval, rules(name)) };
  });

  const measuredBoth = [base, head].every(({ figures }) => Object.keys(figures).length > 0);
  return {
    warnings: sameMachine
      ? doubtsAbout(both)
      : [`The machines differ, so times are not judged: ${baseMachine}, against ${headMachine}.`],
    findings: [
      ...times,
      ...(measuredBoth ? compareFigures(base.figures, head.figures, rules) : []),
    ],
  };
}

/** A count has one right answer. The other suites' checksums change along with a player. */
function judgeAnswers(old: Result, now: Result): Pick<Finding, "verdict" | "note"> {
  const verdict = now.suite === "count" || now.suite === "list" ? "wrong" : "changed";
  return { verdict, note: `the answer went from ${old.answer} to ${now.answer}` };
}

/** Rows such as `wasm` and `wasm, 2 threads` run the same implementation. */
function codeOf({ implementation }: Result): string {
  return implementation.split(",")[0]!;
}

/** How each implementation's time has changed. Cold starts are too noisy to tell. */
function changesIn(pairs: readonly Pair[]): number[] {
  const warm = pairs.filter(({ now }) => now.suite !== "cold");
  return groupBy(warm, ({ now }) => codeOf(now)).map((rows) =>
    median(rows.map(({ old, now }) => now.medianMs / old.medianMs)),
  );
}

/** The quartiles of the changes, widened to take in no change at all. */
function driftOf(others: readonly Pair[]): Interval | undefined {
  const changes = changesIn(others);
  if (changes.length === 0) return undefined;
  return [Math.min(1, quantile(changes, 0.25)), Math.max(1, quantile(changes, 0.75))];
}

function doubtsAbout(pairs: readonly Pair[]): string[] {
  const advice = "cannot be told from the machine's speed here; --base REF can tell";
  const changes = changesIn(pairs);
  if (changes.length === 1) return [`A change in a lone implementation ${advice}.`];
  const typical = median(changes);
  const notable = Math.max(typical, 1 / typical) > NOTABLE_DRIFT;
  return notable ? [`Most times are ${formatRatio(typical)} what they were, which ${advice}.`] : [];
}

function ratioInterval(
  old: Result,
  now: Result,
  [leastDrift, mostDrift]: Interval,
): Interval | undefined {
  const [before, after] = [old, now].map(({ samplesMs }): Interval | undefined =>
    samplesMs.length < FEWEST_SAMPLES
      ? undefined
      : (medianInterval(samplesMs, CONFIDENCE) ?? [Math.min(...samplesMs), Math.max(...samplesMs)]),
  );
  return before && after && [after[0] / before[1] / mostDrift, after[1] / before[0] / leastDrift];
}
