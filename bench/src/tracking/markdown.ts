import { formatDuration, printable } from "@queenstone/terminal";
import { describeCommit, describeMachine, nameOf, type Run } from "../results.js";
import { formatRatio, formatSpread } from "../table.js";

/** Outside text that renders as itself, and mentions nobody. */
export function literal(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&#!$]/g, "\\$&")
    .replaceAll("@", "@\u200b")
    .replaceAll("://", ":\u200b//");
}

/** A table whose first column is text, and whose others are aligned as figures. */
export function markdownTable(
  head: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = head.map((_, i) => (i === 0 ? ":--" : "--:"));
  return [head, rule, ...rows.map((row) => row.map(literal))].map(line).join("\n");
}

export function runAsMarkdown({ commit, machine, results, figures }: Run): string {
  const rows = results.map((row) => {
    const rivals = results.filter(
      ({ suite, contest }) => suite === row.suite && contest === row.contest,
    );
    const fastest = Math.min(...rivals.map(({ medianMs }) => medianMs));
    return [
      nameOf(row),
      formatDuration(row.medianMs),
      formatSpread(row),
      formatRatio(row.medianMs / fastest),
    ];
  });
  const tables = [markdownTable(["Benchmark", "Median", "Spread", "vs best"], rows)];
  const exact = Object.entries(figures).map(([name, value]) => [name, String(value)]);
  if (exact.length > 0) tables.push(markdownTable(["Exact figure", "Value"], exact));
  return `### Benchmarks\n\n${literal(`${describeCommit(commit)}, on ${describeMachine(machine)}`)}\n\n${tables.join("\n\n")}\n`;
}
