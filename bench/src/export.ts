// pnpm bench:export
import { createProgram, oneOf, runProgram } from "@queenstone/terminal";
import { EXPORT_FORMATS, type ExportFormat, exportRun } from "./tracking/exports.js";
import { lastRunIn } from "./tracking/history.js";
import { loadRules } from "./tracking/metric-rules.js";

void runProgram(
  createProgram("bench:export")
    .description("Print a saved run for another tool")
    .argument("[file]", "a result file, or a history for its last run (default: the latest run)")
    .requiredOption("--to <format>", EXPORT_FORMATS.join(", "), oneOf("format", EXPORT_FORMATS))
    .action(async (file: string | undefined, { to }: { to: ExportFormat }) => {
      process.stdout.write(exportRun(await lastRunIn(file), to, loadRules()));
    }),
);
