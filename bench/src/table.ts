import { formatDuration, printable } from "@queenstone/terminal";
import type { Colors } from "picocolors/types.js";
import { describeMachine, type Result, type Run, type Suite } from "./results.js";

export const TITLES: Readonly<Record<Suite, string>> = {
  count: "Counting queens",
  list: "Listing queens",
  score: "Scoring a gomoku board",
  game: "Playing a whole 15x15 game against itself",
  engine: "The gomoku engine's search, for each node",
  cold: "Cold start: load, compile, first call",
};

/** Each counter differs from the one before it in one thing. */
const STEPS = [
  ["bit masks", "backtrack", "bitboard"],
  ["algorithm", "bitboard", "symmetric"],
  ["WASM", "symmetric", "wasm-scalar"],
  ["SIMD", "wasm-scalar", "wasm"],
] as const;

const BAR_WIDTH = 20;
const EIGHTHS = " ▏▎▍▌▋▊▉";

export function formatTable({ machine, results }: Run, colours: Colors, columns = 80): string {
  const nameWidth = Math.max(...results.map((row) => printable(row.implementation).length));
  const contestWidth = Math.max(...results.map((row) => row.contest.length));
  const cells = (contest: string, name: string, ...figures: string[]): string =>
    `${contest.padEnd(contestWidth)}  ${name.padEnd(nameWidth)}${figures.map((text) => text.padStart(9)).join("")}  `;

  const barWidth = Math.max(1, Math.min(BAR_WIDTH, columns - cells("", "", "", "", "").length));

  function formatContest(rows: readonly Result[]): string {
    const fastest = Math.min(...rows.map((row) => row.medianMs));
    const lines = rows.map((row, i) => {
      const { contest, implementation, medianMs } = row;
      const figures = [
        formatDuration(medianMs),
        formatSpread(row),
        formatRatio(medianMs / fastest),
      ];
      const line = cells(i === 0 ? contest : "", printable(implementation), ...figures);
      const colour = medianMs === fastest ? colours.green : colours.cyan;
      return line + colour(bar((barWidth * fastest) / medianMs));
    });
    return lines.join("\n");
  }

  const sections = groupBy(results, (row) => row.suite).map((suiteRows) => {
    const { suite } = suiteRows[0]!;
    const contests = groupBy(suiteRows, (row) => row.contest);
    const head = `${cells("", "", "median", "spread", "vs best")}speed`;
    const blocks = contests.map(formatContest);
    if (suite === "count") blocks.push(...formatSteps(contests));
    if (suite === "engine") blocks.push(suiteRows.map(formatSearch).join("\n"));
    return `${colours.bold(TITLES[suite])}\n${colours.dim(head)}\n${blocks.join("\n\n")}`;
  });

  return `${[colours.bold(describeMachine(machine)), ...sections].join("\n\n")}\n`;
}

/** What each step gains, at the largest n where the most of them were measured. */
function formatSteps(contests: readonly Result[][]): string[] {
  const summaries = contests.map((rows) => {
    const time = (name: string) =>
      rows.find((row) => row.implementation === name)?.medianMs ?? Number.NaN;
    const gains = STEPS.map(([step, before, after]) => ({ step, gain: time(before) / time(after) }))
      .filter(({ gain }) => !Number.isNaN(gain))
      .map(({ step, gain }) => `${step} ${formatRatio(gain)}`);
    return { contest: rows[0]!.contest, gains };
  });
  const { contest, gains } = summaries.reduce((a, b) => (b.gains.length >= a.gains.length ? b : a));
  return gains.length > 0 ? [`Gains at ${contest}: ${gains.join(", ")}`] : [];
}

function formatSearch({ contest, medianMs, answer }: Result): string {
  return `${contest}: ${(1e-3 / medianMs).toPrecision(3)} M nodes/s, signature ${answer}`;
}

export function formatSpread({ spread, samplesMs }: Result): string {
  return samplesMs.length > 1 ? `±${(100 * spread).toFixed(1)}%` : "-";
}

export function formatRatio(ratio: number): string {
  return `${ratio < 99.95 ? ratio.toPrecision(3) : Math.round(ratio)}×`;
}

function bar(length: number): string {
  const eighths = Math.max(1, Math.round(length * 8));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd();
}

export function groupBy<Row>(rows: readonly Row[], key: (row: Row) => string): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const name = key(row);
    if (!groups.get(name)?.push(row)) groups.set(name, [row]);
  }
  return [...groups.values()];
}
