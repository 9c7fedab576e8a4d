import { fileURLToPath } from "node:url";
import { Failure } from "@queenstone/terminal";
import { ROOT } from "../checkout.js";
import { outputOf } from "../command.js";
import type { Report } from "../console.js";
import type { RuleBook } from "../tracking/metric-rules.js";
import { buildBench, checkOut, resolveCommit } from "./base-checkout.js";
import type { DuelOrder } from "./duel.js";
import { type PlayRound, playUntilSure } from "./rounds.js";
import { importFrom, type Roots, SIDES } from "./sides.js";
import type { Comparison } from "./summary.js";
import { TRACKED } from "./tracked.js";
import { compareFigures, type Finding } from "./verdicts.js";

const DUEL = fileURLToPath(new URL("./duel.js", import.meta.url));
/** With both compilers on the timed thread, code is optimised by the end of its warm-up. */
const V8_FLAGS = ["--no-liftoff", "--no-concurrent-recompilation"];
/** For the whole comparison. What is in doubt by then stays inconclusive. */
const TIME_LIMIT_MS = 200_000;
const USUAL_ROUNDS = 12;

/** Compares the working tree, which is built already, with a commit. */
export async function compareWithRevision(
  ref: string,
  rules: RuleBook,
  report: Report,
  interruption: AbortSignal,
): Promise<Comparison> {
  const timeUp = AbortSignal.timeout(TIME_LIMIT_MS);
  const commit = resolveCommit(ref);
  const roots = { base: checkOut(commit), head: ROOT };
  report(0, "building the base");
  await buildBench(roots.base, interruption);

  report(0.1, "counting the exact figures");
  const figures = await figureFindings(roots, rules);
  const baseTasks =
    (await importFrom<typeof import("./tracked.js")>(roots.base, "gate/tracked.js"))?.TRACKED ?? {};
  const removed = Object.keys(baseTasks).filter((name) => !(name in TRACKED));

  const signal = AbortSignal.any([interruption, timeUp]);
  const playRound: PlayRound = async (names, round) => {
    report(
      1 - 0.85 * 0.2 ** (round / USUAL_ROUNDS),
      `round ${round + 1}, ${names.length} in doubt`,
    );
    const tasks = Object.fromEntries(names.map((name) => [name, TRACKED[name]!]));
    const order: DuelOrder = { roots, tasks, order: round % 2 === 0 ? SIDES : SIDES.toReversed() };
    try {
      const output = await outputOf(process.execPath, [...V8_FLAGS, DUEL, JSON.stringify(order)], {
        signal,
      });
      return JSON.parse(output.trim().split("\n").at(-1)!);
    } catch (error) {
      if (timeUp.aborted && round > 0) return undefined;
      throw new Failure(
        `round ${round + 1} failed: ${timeUp.aborted ? "it did not end in time" : (error as Error).message}`,
      );
    }
  };

  const findings: Finding[] = [
    ...(await playUntilSure(Object.keys(TRACKED), playRound, rules)),
    ...removed.map((name): Finding => ({ name, kind: "time", verdict: "removed" })),
    ...figures,
  ];
  const warnings = timeUp.aborted ? ["The time ran out before every benchmark was settled."] : [];
  return { base: `${ref} (${commit.slice(0, 7)})`, head: "the working tree", warnings, findings };
}

async function figureFindings(roots: Roots, rules: RuleBook): Promise<Finding[]> {
  const measure = async (root: string) =>
    (
      await importFrom<typeof import("../tracking/figures.js")>(root, "tracking/figures.js")
    )?.measureFigures() ?? {};
  // A base that is broken has nothing to compare, and must not block its own repair.
  const base = await measure(roots.base).catch(() => ({}));
  try {
    return compareFigures(base, await measure(roots.head), rules);
  } catch (error) {
    if (error instanceof Failure) throw error;
    return [
      { name: "exact figures", kind: "figure", verdict: "wrong", note: (error as Error).message },
    ];
  }
}
