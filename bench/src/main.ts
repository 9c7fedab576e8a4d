// pnpm bench
import { createProgram, Failure, printable, runProgram } from "@queenstone/terminal";
import { currentCommit } from "./checkout.js";
import { type Report, stdoutColours, withProgress } from "./console.js";
import { chooseContests } from "./contests.js";
import type { Contest } from "./entrant.js";
import { addFlags, type Flags, parseSizes } from "./flags.js";
import { describeRun, type Figures, type Result, SUITES } from "./results.js";
import { type Effort, runContest } from "./rounds.js";
import { chooseFile, saveText, saving } from "./save.js";
import { formatTable } from "./table.js";
import { appendRun, HISTORY_NAME, takesRuns } from "./tracking/history.js";

const THOROUGH = { sizes: "8-14", rounds: 11, roundMs: 60, warmUpMs: 250, contestMs: 20_000 };
const QUICK = { sizes: "8,12", rounds: 3, roundMs: 20, warmUpMs: 80, contestMs: 0 };

async function bench(flags: Flags): Promise<void> {
  const { sizes, ...usual } = flags.quick ? QUICK : THOROUGH;
  const effort = flags.rounds ? { ...usual, rounds: flags.rounds, contestMs: Infinity } : usual;
  const contests = contestsFor(flags, sizes);
  const stamp = new Date().toISOString().replaceAll(":", "-");
  const path = chooseFile(flags.out, `${stamp}.json`, flags.force === true);
  const history = chooseHistory(flags, path);
  const commit = currentCommit();

  const results = await withProgress((report, interruption) =>
    runAll(contests, effort, report, interruption),
  );
  const whole = !flags.quick && !flags.suite && !flags.impl;
  const run = describeRun({
    quick: flags.quick === true,
    commit,
    results,
    figures: whole ? await exactFigures() : {},
  });

  process.stdout.write(
    flags.json
      ? `${JSON.stringify(run)}\n`
      : formatTable(run, stdoutColours(), process.stdout.columns || undefined),
  );
  saveText(path, `${JSON.stringify(run, null, 2)}\n`);
  if (history) saving(history, () => appendRun(history, run));
  process.stderr.write(`\nEvery answer was verified. Saved to ${printable(path)}\n`);
}

function contestsFor(
  { suite: suites = [...SUITES], impl, n, threads, peer = [] }: Flags,
  usualSizes: string,
): Contest[] {
  if (peer.length > 0 && !suites.includes("count"))
    throw new Failure("--peer needs the count suite");
  const contests = chooseContests({
    suites,
    impls: impl,
    sizes: n ?? parseSizes(usualSizes),
    threads,
    peers: peer,
  });
  if (contests.length > 0) return contests;
  throw new Failure("nothing to measure: that suite, implementation and n have no row in common");
}

/** A run that the user saves elsewhere joins no history unasked. */
function chooseHistory({ history, out }: Flags, resultFile: string): string | undefined {
  if (history === undefined && out !== undefined) return undefined;
  const path = chooseFile(history, HISTORY_NAME, true);
  if (path !== resultFile && saving(path, () => takesRuns(path))) return path;
  throw new Failure(`${path} is no history in UTF-8, so no run is added to it`);
}

async function runAll(
  contests: readonly Contest[],
  effort: Effort,
  report: Report,
  interruption: AbortSignal,
): Promise<Result[]> {
  interruption.addEventListener("abort", () => {
    for (const entrant of contests.flatMap(({ entrants }) => entrants)) entrant.close();
  });
  const results: Result[] = [];
  for (const [index, contest] of contests.entries()) {
    const stage = `[${index + 1}/${contests.length}] ${contest.suite} ${contest.name}`;
    const rows = await runContest(contest, effort, (fraction, { name }) =>
      report((index + fraction) / contests.length, stage, name),
    );
    results.push(...rows);
  }
  return results;
}

async function exactFigures(): Promise<Figures> {
  return (await import("./tracking/figures.js")).measureFigures();
}

void runProgram(
  addFlags(createProgram("bench"))
    .description("Compare Queenstone's implementations")
    .action(bench),
);
