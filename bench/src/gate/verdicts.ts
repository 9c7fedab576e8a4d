import type { Figures } from "../results.js";
import type { Interval } from "../statistics.js";
import type { MetricRule, RuleBook } from "../tracking/metric-rules.js";

export type Verdict =
  | "faster"
  | "same"
  | "slower"
  | "inconclusive"
  | "changed"
  | "better"
  | "worse"
  | "over budget"
  | "new"
  | "removed"
  | "wrong";

/** What the comparison says of one metric. */
export interface Finding {
  readonly name: string;
  readonly kind: "time" | "figure";
  readonly verdict: Verdict;
  readonly base?: number;
  readonly head?: number;
  /** The head over the base. */
  readonly ratio?: number;
  readonly interval?: Interval;
  readonly rounds?: number;
  readonly note?: string;
}

const FAILING: readonly Verdict[] = ["slower", "worse", "over budget", "wrong"];

export function fails({ verdict }: Finding): boolean {
  return FAILING.includes(verdict);
}

/** A verdict takes the whole interval of a ratio of times: beyond the tolerance, or within it. */
export function judgeTimes(
  interval: Interval | undefined,
  { better, tolerance = 0 }: MetricRule,
): Verdict {
  if (!interval) return "inconclusive";
  const [low, high] = interval;
  const limit = 1 + tolerance;
  if (low > limit) return better === "neither" ? "changed" : "slower";
  if (high < 1 / limit) return "faster";
  return low >= 1 / limit && high <= limit ? "same" : "inconclusive";
}

/** Exact figures need no statistics: every change is reported, and the rule says if it fails. */
export function compareFigures(base: Figures, head: Figures, rules: RuleBook): Finding[] {
  return Object.keys({ ...head, ...base }).map((name) => {
    const [before, after] = [base[name], head[name]];
    const ratio = before && after !== undefined ? after / before : undefined;
    return {
      name,
      kind: "figure",
      verdict: judgeFigure(before, after, rules(name)),
      base: before,
      head: after,
      ratio,
    };
  });
}

/** A rise that has been recorded is meant. A budget still holds. */
export function acceptRecorded(findings: readonly Finding[], recorded: Figures): Finding[] {
  return findings.map((finding) =>
    finding.verdict === "worse" && recorded[finding.name] === finding.head
      ? { ...finding, verdict: "changed", note: "bench/figures.json accepts it" }
      : finding,
  );
}

function judgeFigure(
  base: number | undefined,
  head: number | undefined,
  { better, tolerance, budget }: MetricRule,
): Verdict {
  if (head === undefined) return "removed";
  const exceeds = (a: number, b: number): boolean => (better === "higher" ? a < b : a > b);
  if (budget !== undefined && exceeds(head, budget)) return "over budget";
  if (base === undefined) return "new";
  if (head === base) return "same";
  if (better === "neither") return "changed";
  if (!exceeds(head, base)) return "better";
  const worsening = Math.max(head / base, base / head) - 1;
  return tolerance !== undefined && worsening > tolerance ? "worse" : "changed";
}
