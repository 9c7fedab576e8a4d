import { fileURLToPath } from "node:url";
import { Failure } from "@queenstone/terminal";
import { ROOT } from "../checkout.js";
import { outputOf } from "../command.js";
import type { Report } from "../console.js";
import type { Figures } from "../results.js";
import type { RuleBook } from "../tracking/metric-rules.js";
import { recordedFigures } from "../tracking/recorded-figures.js";
import { buildBench, checkOut, resolveCommit } from "./base-checkout.js";
import type { DuelOrder } from "./duel.js";
import { type PlayRound, playUntilSure } from "./rounds.js";
import { importFrom, type Roots, SIDES } from "./sides.js";
import type { Comparison } from "./summary.js";
import { TRACKED } from "./tracked.js";
import { acceptRecorded, compareFigures, type Finding } from "./verdicts.js";

const FIGURES_OF = fileURLToPath(new URL("./figures-of.js", import.meta.url));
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
  const signal = AbortSignal.any([interruption, timeUp]);
  const commit = resolveCommit(ref);
  const roots = { base: checkOut(commit), head: ROOT };
  report(0, "building the base");
  await buildBench(roots.base, signal);

  report(0.1, "counting the exact figures");
  const figures = await figureFindings(roots, rules, signal);
  const baseTasks =
    (await importFrom<typeof import("./tracked.js")>(roots.base, "gate/tracked.js"))?.TRACKED ?? {};
  const removed = Object.keys(baseTasks).filter((name) => !(name in TRACKED));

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
    ...figures.findings,
  ];
  const warnings = [...figures.warnings];
  if (timeUp.aborted) warnings.push("The time ran out before every benchmark was settled.");
  return { base: `${ref} (${commit.slice(0, 7)})`, head: "the working tree", warnings, findings };
}

async function figureFindings(
  roots: Roots,
  rules: RuleBook,
  signal: AbortSignal,
): Promise<Pick<Comparison, "findings" | "warnings">> {
  const measure = (root: string): Promise<Figures | Error> =>
    outputOf(process.execPath, [FIGURES_OF, root], { signal }).then(JSON.parse, (error) => error);
  const [base, head] = await Promise.all([measure(roots.base), measure(roots.head)]);
  if (signal.aborted) throw new Failure("counting the exact figures did not end in time");
  if (head instanceof Error) {
    const wrong: Finding = {
      name: "exact figures",
      kind: "figure",
      verdict: "wrong",
      note: head.message,
    };
    return { findings: [wrong], warnings: [] };
  }
  // A base that is broken must not block its own repair.
  const recorded = recordedFigures();
  const broken = base instanceof Error;
  return {
    findings: acceptRecorded(compareFigures(broken ? recorded : base, head, rules), recorded),
    warnings: broken
      ? [`bench/figures.json stands in for the base's figures, since ${base.message}.`]
      : [],
  };
}
