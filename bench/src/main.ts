import {
  createProgram,
  EXIT,
  Failure,
  printable,
  progressBar,
  runProgram,
} from "@queenstone/terminal";
import picocolors from "picocolors";
import { chooseContests } from "./contests.js";
import type { Contest } from "./entrant.js";
import { addFlags, type Flags, parseSizes } from "./flags.js";
import { describeRun, type Result, SUITES } from "./results.js";
import { type Effort, runContest } from "./rounds.js";
import { chooseFile, saveRun } from "./save.js";
import { formatTable } from "./table.js";

const THOROUGH = { sizes: "8-14", rounds: 11, roundMs: 60, warmUpMs: 250, contestMs: 20_000 };
const QUICK = { sizes: "8,12", rounds: 3, roundMs: 25, warmUpMs: 100, contestMs: 0 };

async function bench(flags: Flags): Promise<void> {
  const { sizes, ...usual } = flags.quick ? QUICK : THOROUGH;
  const effort = flags.rounds ? { ...usual, rounds: flags.rounds, contestMs: Infinity } : usual;
  const suites = flags.suite ?? SUITES;
  if (flags.peer && !suites.includes("count")) throw new Failure("--peer needs the count suite");
  const contests = chooseContests({
    suites,
    impls: flags.impl,
    sizes: flags.n ?? parseSizes(sizes),
    threads: flags.threads,
    peers: flags.peer ?? [],
  });
  if (contests.length === 0) {
    throw new Failure("nothing to measure: that suite, implementation and n have no row in common");
  }
  const path = chooseFile(flags.out, flags.force === true);

  const run = describeRun(await runAll(contests, effort), flags.quick === true);
  const colours = picocolors.createColors(
    process.stdout.isTTY === true && process.stdout.hasColors(),
  );
  process.stdout.write(
    flags.json
      ? `${JSON.stringify(run)}\n`
      : formatTable(run, colours, process.stdout.columns || undefined),
  );
  saveRun(path, run);
  process.stderr.write(`\nEvery answer was verified. Saved to ${printable(path)}\n`);
}

async function runAll(contests: readonly Contest[], effort: Effort): Promise<Result[]> {
  const bar = progressBar();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      bar.stop();
      for (const entrant of contests.flatMap(({ entrants }) => entrants)) entrant.close();
      process.exit(EXIT.interrupted);
    });
  }

  const results: Result[] = [];
  try {
    for (const [index, contest] of contests.entries()) {
      const label = `${contest.suite} ${contest.name}`;
      // A log has no bar, but should not stay silent for minutes.
      if (!process.stderr.isTTY)
        process.stderr.write(`[${index + 1}/${contests.length}] ${label}\n`);
      const rows = await runContest(contest, effort, (fraction, { name }) =>
        bar.update((index + fraction) / contests.length, `${label}: ${printable(name)}`),
      );
      results.push(...rows);
    }
  } finally {
    bar.stop();
  }
  return results;
}

void runProgram(
  addFlags(createProgram("bench"))
    .description("Compare Queenstone's implementations")
    .action(bench),
);
