import { formatDuration, printable } from "@queenstone/terminal";
import type { Colors } from "picocolors/types.js";
import { literal, markdownTable } from "../tracking/markdown.js";
import { type Finding, fails } from "./verdicts.js";

export interface Comparison {
  readonly base: string;
  readonly head: string;
  readonly warnings: readonly string[];
  readonly findings: readonly Finding[];
  /** In place of the one that the findings lead to. */
  readonly conclusion?: string;
}

const HEAD = ["", "base", "head", "change", "interval", "verdict"];
const JUDGED = ["same", "faster", "slower", "changed"];

export function comparisonAsText(comparison: Comparison, colours: Colors): string {
  const shown = noteworthy(comparison);
  const rows = [HEAD, ...shown.map(cellsOf)].map((row) => row.map(printable));
  const widths = HEAD.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  const [head, ...lines] = rows.map((row) =>
    row
      .map((cell, i) =>
        i === 0 || i === HEAD.length - 1 ? cell.padEnd(widths[i]!) : cell.padStart(widths[i]!),
      )
      .join("  ")
      .trimEnd(),
  );
  const paint = (finding: Finding): ((line: string) => string) =>
    fails(finding)
      ? colours.red
      : finding.verdict === "same"
        ? String
        : /faster|better/.test(finding.verdict)
          ? colours.green
          : colours.yellow;
  const table = [colours.dim(head), ...lines.map((line, i) => paint(shown[i]!)(line))].join("\n");
  const parts = [
    colours.bold(printable(titleOf(comparison))),
    shown.length > 0 ? table : "",
    notesOf(comparison).map(printable).join("\n"),
  ];
  return `${[...parts.filter(Boolean), conclusionOf(comparison)].join("\n\n")}\n`;
}

export function comparisonAsMarkdown(comparison: Comparison): string {
  const table = markdownTable(HEAD, noteworthy(comparison).map(cellsOf));
  const notes = notesOf(comparison).map((note) => `- ${literal(note)}`);
  const parts = [
    `### ${literal(titleOf(comparison))}`,
    `**${conclusionOf(comparison)}**`,
    table,
    notes.join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Exact figures that stayed the same are only counted. */
function noteworthy({ findings }: Comparison): Finding[] {
  return findings.filter(({ kind, verdict }) => kind === "time" || verdict !== "same");
}

function titleOf({ base, head }: Comparison): string {
  return `Comparing ${head} with ${base}`;
}

function notesOf({ warnings, findings }: Comparison): string[] {
  const notes = findings.flatMap(({ name, note }) => (note ? `${name}: ${note}` : []));
  return [...warnings.map((warning) => `Warning: ${warning}`), ...notes];
}

function conclusionOf({ findings, conclusion }: Comparison): string {
  const verdicts = [...new Set(findings.map(({ verdict }) => verdict))];
  const counts = verdicts.map(
    (verdict) => `${findings.filter((each) => each.verdict === verdict).length} ${verdict}`,
  );
  const times = findings.filter(({ kind }) => kind === "time");
  const judged = times.length === 0 || times.some(({ verdict }) => JUDGED.includes(verdict));
  const usual = findings.some(fails)
    ? "Failed"
    : judged
      ? "No regression"
      : "No time could be judged";
  return `${conclusion ?? usual}: ${counts.join(", ")}.`;
}

function cellsOf({ name, kind, verdict, base, head, ratio, interval }: Finding): string[] {
  const value = (figure: number | undefined): string =>
    figure === undefined ? "-" : kind === "time" ? formatDuration(figure) : String(figure);
  const change = (factor: number): string =>
    `${factor < 1 ? "" : "+"}${(100 * (factor - 1)).toFixed(1)}%`;
  return [
    name,
    value(base),
    value(head),
    ratio === undefined ? "" : change(ratio),
    interval?.map(change).join(" to ") ?? "",
    verdict,
  ];
}
