// pnpm bench:check
import { createProgram, EXIT, Failure, runProgram } from "@queenstone/terminal";
import { stdoutColours } from "./console.js";
import { comparisonAsText } from "./gate/summary.js";
import { compareFigures, fails } from "./gate/verdicts.js";
import { measureFigures } from "./tracking/figures.js";
import { loadRules } from "./tracking/metric-rules.js";
import { recordedFigures, recordFigures } from "./tracking/recorded-figures.js";

async function check({ update }: { update?: boolean }): Promise<void> {
  const rules = loadRules();
  const figures = await measureFigures().catch((error: Error) => {
    throw new Failure(error.message, EXIT.negative);
  });
  if (update) recordFigures(figures);
  const findings = compareFigures(recordedFigures(), figures, rules);

  // A figure with a budget may move below it. Any other change must be meant, so it is recorded.
  const unrecorded = findings.some(
    ({ name, verdict }) => verdict !== "same" && rules(name).budget === undefined,
  );
  const conclusion = unrecorded ? "Not as recorded" : undefined;
  const sides = { base: "bench/figures.json", head: "the exact figures" };
  const comparison = { ...sides, warnings: [], findings, conclusion };
  process.stdout.write(comparisonAsText(comparison, stdoutColours()));
  if (unrecorded) {
    throw new Failure(
      "figures changed; if that is meant, run pnpm bench:check --update",
      EXIT.negative,
    );
  }
  if (findings.some(fails))
    throw new Failure("a figure is over its budget in bench/metrics.json", EXIT.negative);
}

void runProgram(
  createProgram("bench:check")
    .description("Hold answers, work and sizes to their recorded values and budgets")
    .option("--update", "record today's figures")
    .action(check),
);
