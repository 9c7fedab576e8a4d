// `gomoku review`: reviews each game as it is read, prints that, and saves the annotated games.

import { statSync } from "node:fs";
import { QueenstoneError } from "@queenstone/core";
import {
  Game,
  type GameRecord,
  type GameTree,
  placedMovesOf,
  type StreamedTree,
  writeTrees,
} from "@queenstone/core/gomoku";
import {
  EXIT,
  Failure,
  interruptSignal,
  type ProgressBar,
  progressBar,
} from "@queenstone/terminal";
import { annotateTree, Engine, type Review } from "@queenstone/wasm/engine";
import { isReadFrom } from "../input.js";
import { warn, write } from "../output.js";
import { printWhole, saveWhole } from "./output.js";
import { asJson, asText, type ReportFlags } from "./review-report.js";
import { type RecordFlags, type Source, sourceOf, treesIn } from "./source.js";

export interface ReviewFlags extends RecordFlags, ReportFlags {
  readonly placed?: number;
  readonly sgf?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** A game that could not be reviewed has no review. */
interface Outcome {
  readonly tree: GameTree;
  readonly review?: Review;
}

export async function review(words: readonly string[], flags: ReviewFlags): Promise<void> {
  const { sgf, force, json } = flags;
  const source = sourceOf(words, flags);
  if (sgf === "") throw new Failure("--sgf needs a file's name");
  if (sgf === "-" && json) throw new Failure("--json and --sgf - cannot share standard output");
  if (sgf && sgf !== "-" && isReadFrom(source.name, sgf)) {
    throw new Failure(`--sgf would replace ${sgf}, which is being reviewed`);
  }
  // Ctrl-C also ends a reader such as `tee`, so the last report waits until the file is saved.
  let lastReport = "";
  const outcomes = reviewAll(source, flags, async (report) => {
    if (process.exitCode === EXIT.interrupted) lastReport = report;
    else await write(process.stdout, report);
  });
  try {
    if (sgf === undefined) for await (const _ of outcomes);
    else if (sgf === "-") await printWhole(asSgf(outcomes));
    else await save(sgf, outcomes, force);
  } finally {
    if (lastReport) process.stdout.write(lastReport);
  }

  if (process.exitCode !== EXIT.interrupted) return;
  warn(`interrupted${sgf && sgf !== "-" ? `; ${sgf} holds what was reviewed until then` : ""}`);
}

/** A reader that closes the pipe ends the program, which must not then look like a success. */
async function save(
  path: string,
  outcomes: AsyncIterable<Outcome>,
  force?: boolean,
): Promise<void> {
  function onOutputError(): void {
    warn(`${path} was not saved, because the report could not be printed to its end`);
    process.exitCode = EXIT.badInput;
  }
  async function* pieces(): AsyncIterable<string> {
    yield* asSgf(outcomes);
    // The older file may hold more than a review that was cut short.
    if (process.exitCode !== EXIT.interrupted) return;
    const older = statSync(path, { throwIfNoEntry: false });
    if (!older?.isFile() || older.size === 0) return;
    throw new Failure(`interrupted; ${path} was left as it was`, EXIT.interrupted);
  }
  process.stdout.prependListener("error", onOutputError);
  try {
    await saveWhole(path, pieces(), force);
  } finally {
    process.stdout.off("error", onOutputError);
  }
}

/** Ctrl-C ends it early, after the part of a game that is done. */
async function* reviewAll(
  source: Source,
  flags: ReviewFlags,
  print: (report: string) => Promise<void>,
): AsyncIterable<Outcome> {
  const engine = new Engine({ hashMb: flags.hash });
  let signal: AbortSignal | undefined;
  let bar: ProgressBar | undefined;
  let hasMoves = false;
  try {
    for await (const read of treesIn(source, flags)) {
      const { tree, number } = read;
      const record = mainLineOf(read, source);
      if (!record) {
        yield { tree };
        continue;
      }
      // Until there is a game, Ctrl-C must end a wait for standard input.
      signal ??= interruptSignal();
      bar ??= progressBar();
      const game = Game.replay(record);
      const review = await engine.review(game, {
        ...{ nodes: flags.nodes, timeMs: flags.time, signal },
        placed: flags.placed ?? placedMovesOf(tree),
        onUpdate({ positions: { length } }) {
          const total = game.moveCount + 1;
          bar?.update(length / total, `game ${number}, ${length} of ${total} positions`);
        },
      });
      // A bar waits before it shows, so over many quick games it must go on where it can.
      if (process.stdout.isTTY && flags.sgf !== "-") bar = void bar.stop();
      hasMoves ||= game.moveCount > 0;
      const report = { game, record, review, number, details: tree.details };
      if (signal.aborted) process.exitCode = EXIT.interrupted;
      if (flags.json) await print(asJson(report));
      else if (flags.sgf !== "-") await print(asText(report, flags));
      yield { tree, review };
      if (signal.aborted) {
        process.exitCode = EXIT.interrupted;
        return;
      }
    }
  } finally {
    bar?.stop();
  }
  if (hasMoves) return;
  const status = process.exitCode ? EXIT.badInput : EXIT.negative;
  throw new Failure("there is no move to review; analyze takes a position", status);
}

/** A tree in which a side moves twice in a row is no game, but the others of its file still are. */
function mainLineOf({ tree, number }: StreamedTree, { name }: Source): GameRecord | undefined {
  try {
    return tree.toRecord();
  } catch (error) {
    if (!(error instanceof QueenstoneError)) throw error;
    process.exitCode = EXIT.badInput;
    warn(`${name ? `${name}: ` : ""}game ${number}, ${error.message}`);
    return undefined;
  }
}

async function* asSgf(outcomes: AsyncIterable<Outcome>): AsyncIterable<string> {
  const losses = new Set<string>();
  for await (const { tree, review } of outcomes) {
    const { content, leftOut } = writeTrees(review ? annotateTree(tree, review) : tree, "sgf");
    for (const loss of leftOut) losses.add(loss);
    yield content as string;
  }
  if (losses.size > 0) warn(`left out of the sgf output: ${[...losses].join(", ")}`);
}
