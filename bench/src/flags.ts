import { availableParallelism } from "node:os";
import { quote } from "@queenstone/core/internal";
import { IMPLEMENTATIONS, MAX_THREADS } from "@queenstone/jobs";
import { Failure, oneOf, wholeNumber } from "@queenstone/terminal";
import { type Command, Option } from "commander";
import { type Peer, parsePeer } from "./peer.js";
import { LARGEST_N } from "./published.js";
import { SUITES, type Suite } from "./results.js";
import { SCORERS } from "./workloads/workload.js";

export interface Flags {
  readonly suite?: Suite[];
  readonly impl?: string[];
  readonly n?: number[];
  readonly threads: number;
  readonly peer?: Peer[];
  readonly quick?: boolean;
  readonly rounds?: number;
  readonly out?: string;
  readonly history?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const IMPLS = [...new Set([...IMPLEMENTATIONS, ...SCORERS])];

export function addFlags(program: Command): Command {
  return program
    .option(
      "--suite <names>",
      `any of ${SUITES.join(", ")} (default: all)`,
      namesFrom("suite", SUITES),
    )
    .option(
      "--impl <names>",
      `any of ${IMPLS.join(", ")} (default: all that take seconds at most)`,
      namesFrom("implementation", IMPLS),
    )
    .option(
      "-n, --n <sizes>",
      `sizes up to ${LARGEST_N}, as in 16 or 8-12,14 (default: 8-14)`,
      parseSizes,
    )
    .addOption(
      new Option("--threads <k>", "threads for the extra row from n=16")
        .argParser(wholeNumber("--threads", 1, MAX_THREADS))
        .default(Math.min(availableParallelism(), MAX_THREADS), "all cores"),
    )
    .option(
      "--peer <command>",
      'add an outside counter as a row, as in "native: ./queens {n}"; repeatable',
      addPeer,
    )
    .option("--quick", "fewer sizes and rounds")
    .option("--rounds <k>", "time exactly this many rounds", wholeNumber("--rounds", 1, 1000))
    .option("--out <file>", "where to save the results (default: a new file in bench/results)")
    .option(
      "--history <file>",
      "the history to add the run to (default: bench/results/history.jsonl, unless --out is given)",
    )
    .option("--force", "let --out replace a file")
    .option("--json", "print the results as JSON instead of a table");
}

/** Parses a comma-separated list. The flag may also be repeated. */
function namesFrom<Name extends string>(kind: string, known: readonly Name[]) {
  return (text: string, earlier: Name[] = []): Name[] => [
    ...earlier,
    ...text.split(",").map(oneOf(kind, known)),
  ];
}

export function parseSizes(text: string, earlier: number[] = []): number[] {
  const size = wholeNumber("n", 1, LARGEST_N);
  const sizes = text.split(",").flatMap((part) => {
    const [, from = part, to = part] = /^\s*(\d+)(?:-|\.\.)(\d+)\s*$/.exec(part) ?? [];
    const [first, last] = [size(from), size(to)];
    if (first > last) throw new Failure(`the range ${quote(part)} runs backwards`);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
  return [...new Set([...earlier, ...sizes])].sort((a, b) => a - b);
}

function addPeer(text: string, earlier: Peer[] = []): Peer[] {
  if (text.trim() === "") throw new Failure("--peer needs a command");
  const peer = parsePeer(text);
  if ([...IMPLS, ...earlier.map(({ name }) => name)].includes(peer.name)) {
    throw new Failure(`two rows would be called ${quote(peer.name)}; write --peer "name: command"`);
  }
  return [...earlier, peer];
}
