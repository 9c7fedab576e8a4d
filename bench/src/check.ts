// pnpm bench:check
import { join } from "node:path";
import { createProgram, EXIT, Failure, runProgram } from "@queenstone/terminal";
import { z } from "zod";
import { ROOT } from "./checkout.js";
import { stdoutColours } from "./console.js";
import { comparisonAsText } from "./gate/summary.js";
import { compareFigures, type Finding, fails } from "./gate/verdicts.js";
import { saveText } from "./save.js";
import { measureFigures } from "./tracking/figures.js";
import { parseJson, readText } from "./tracking/json-file.js";
import { loadRules } from "./tracking/metric-rules.js";

const RECORDED = join(ROOT, "bench", "figures.json");

async function check({ update }: { update?: boolean }): Promise<void> {
  const rules = loadRules();
  const figures = await measureFigures().catch((error: Error) => {
    throw new Failure(error.message, EXIT.negative);
  });
  if (update) saveText(RECORDED, `${JSON.stringify(figures, null, 2)}\n`);
  const recorded = parseJson(readText(RECORDED), z.record(z.string(), z.number()), RECORDED);
  const findings = compareFigures(recorded, figures, rules);
  const comparison = {
    base: "bench/figures.json",
    head: "the exact figures",
    warnings: [],
    findings,
  };
  process.stdout.write(comparisonAsText(comparison, stdoutColours()));

  // A figure with a budget may move below it. Any other change must be meant, so it is recorded.
  const unrecorded = ({ name, verdict }: Finding): boolean =>
    verdict !== "same" && rules(name).budget === undefined;
  if (findings.some(unrecorded)) {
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
