import { describeMachine, nameOf, type Result, type Run } from "../results.js";
import { type Interval, medianInterval } from "../statistics.js";
import type { RuleBook } from "../tracking/metric-rules.js";
import type { Comparison } from "./summary.js";
import { compareFigures, type Finding, judgeTimes } from "./verdicts.js";

const CONFIDENCE = 0.9;
const FEWEST_SAMPLES = 3;

/**
 * Saved runs were not interleaved, so the machine may have changed speed between them. The other
 * implementations show by how much: a change counts only as far as it exceeds all of theirs.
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
  const [baseMachine, headMachine] = [base, head].map((run) => describeMachine(run.machine));
  const sameMachine = baseMachine === headMachine;

  const times = pairs.map(({ name, old, now }): Finding => {
    const measured = { name, kind: "time", base: old?.medianMs, head: now?.medianMs } as const;
    if (!old || !now) return { ...measured, verdict: old ? "removed" : "new" };
    const ratio = now.medianMs / old.medianMs;
    if (old.answer !== now.answer) return { ...measured, ratio, ...judgeAnswers(old, now) };
    if (!sameMachine) return { ...measured, ratio, verdict: "inconclusive" };

    const drifts = pairs.flatMap((other) =>
      other.old && other.now && !sharesCode(other.now, now)
        ? other.now.medianMs / other.old.medianMs
        : [],
    );
    const interval = ratioInterval(old, now, [Math.min(1, ...drifts), Math.max(1, ...drifts)]);
    return { ...measured, ratio, interval, verdict: judgeTimes(interval, rules(name)) };
  });

  const measuredBoth = [base, head].every(({ figures }) => Object.keys(figures).length > 0);
  return {
    warnings: sameMachine
      ? []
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
function sharesCode(a: Result, b: Result): boolean {
  return a.implementation.split(",")[0] === b.implementation.split(",")[0];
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
