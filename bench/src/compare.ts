// pnpm bench:compare
import { createProgram, EXIT, Failure, runProgram } from "@queenstone/terminal";
import { Option } from "commander";
import { stdoutColours, withProgress } from "./console.js";
import { compareWithRevision } from "./gate/revisions.js";
import { compareSavedRuns } from "./gate/saved-runs.js";
import { type Comparison, comparisonAsMarkdown, comparisonAsText } from "./gate/summary.js";
import { fails } from "./gate/verdicts.js";
import { lastRunIn } from "./tracking/history.js";
import { loadRules } from "./tracking/metric-rules.js";

interface CompareFlags {
  readonly base?: string;
  readonly json?: boolean;
  readonly markdown?: boolean;
}

async function compare(
  files: readonly string[],
  { base, json, markdown }: CompareFlags,
): Promise<void> {
  if (files.length !== (base === undefined ? 2 : 0))
    throw new Failure("give either --base REF or two result files");
  const rules = loadRules();
  const comparison: Comparison =
    base === undefined
      ? {
          base: files[0]!,
          head: files[1]!,
          ...compareSavedRuns(await lastRunIn(files[0]!), await lastRunIn(files[1]!), rules),
        }
      : await withProgress((report, interruption) =>
          compareWithRevision(base, rules, report, interruption),
        );

  if (json) process.stdout.write(`${JSON.stringify(comparison)}\n`);
  else
    process.stdout.write(
      markdown ? comparisonAsMarkdown(comparison) : comparisonAsText(comparison, stdoutColours()),
    );
  if (comparison.findings.some(fails)) process.exitCode = EXIT.negative;
}

void runProgram(
  createProgram("bench:compare")
    .description("Judge the working tree against a revision, or one saved run against another")
    .argument("[files...]", "two result files: the earlier, then the later")
    .option("--base <ref>", "the revision to build and run beside the working tree")
    .option("--markdown", "print Markdown, for a job's summary or a pull request")
    .addOption(new Option("--json", "print one JSON object").conflicts("markdown"))
    .action(compare),
);
