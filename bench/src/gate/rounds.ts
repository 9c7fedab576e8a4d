import { medianInterval } from "../statistics.js";
import type { RuleBook } from "../tracking/metric-rules.js";
import type { Outcome } from "./duel.js";
import { type Finding, judgeTimes } from "./verdicts.js";

/** Times the named benchmarks once more. Returns nothing when the time is up. */
export type PlayRound = (
  names: readonly string[],
  round: number,
) => Promise<Readonly<Record<string, Outcome>> | undefined>;

/** This takes eight rounds at the least. */
const CONFIDENCE = 0.99;
const MOST_ROUNDS = 40;

/** Plays rounds, each with only the benchmarks that are still in doubt. */
export async function playUntilSure(
  names: readonly string[],
  playRound: PlayRound,
  rules: RuleBook,
): Promise<Finding[]> {
  const outcomes = new Map(names.map((name) => [name, [] as Outcome[]]));
  const findings = (): Finding[] =>
    names.map((name) => findingOf(name, outcomes.get(name)!, rules));

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const doubtful = findings()
      .filter(({ verdict }) => verdict === "inconclusive")
      .map(({ name }) => name);
    const played = doubtful.length > 0 && (await playRound(doubtful, round));
    if (!played) break;
    for (const name of doubtful) outcomes.get(name)!.push(played[name]!);
  }
  return findings();
}

function findingOf(name: string, outcomes: readonly Outcome[], rules: RuleBook): Finding {
  // The times that are shown come from one typical round. The head's is derived from the paired
  // ratio, which a median of its own could contradict.
  const typical = outcomes.toSorted((a, b) => (a.ratio ?? 0) - (b.ratio ?? 0))[
    outcomes.length >> 1
  ];
  const base = typical?.ms.base;
  const head = base && typical?.ratio ? base * typical.ratio : typical?.ms.head;
  const measured = { name, kind: "time", base, head, rounds: outcomes.length } as const;

  const last = outcomes.at(-1);
  if (last?.faults.head) return { ...measured, verdict: "wrong", note: last.faults.head };
  if (last && last.ratio === undefined) {
    const note = last.faults.base && `the base failed: ${last.faults.base}`;
    return { ...measured, verdict: head === undefined ? "removed" : "new", note };
  }
  const ratios = outcomes.map(({ ratio }) => ratio!);
  const interval = medianInterval(ratios, CONFIDENCE);
  return {
    ...measured,
    verdict: judgeTimes(interval, rules(name)),
    ratio: typical?.ratio,
    interval,
  };
}
