import { randomInt } from "node:crypto";
import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import { type GameRecord, type Rule, writeRecord } from "@queenstone/core/gomoku";
import { EXIT, Failure, isSameFile, printable, progressBar } from "@queenstone/terminal";
import { write } from "../../print.js";
import type { Contestant, Entrant } from "./contestant.js";
import { entrantFor } from "./entrants.js";
import { checkJournal, journalAt } from "./journal.js";
import { generatedOpenings, openingsIn } from "./openings.js";
import type { Hypotheses } from "./rating.js";
import { referee } from "./referee.js";
import { describeStanding, summaryAsJson, summaryAsText } from "./report.js";
import { Standing } from "./standing.js";

export interface MatchFlags {
  readonly games?: number;
  readonly time: number;
  readonly tolerance: number;
  readonly concurrency: number;
  readonly openings?: string;
  readonly size?: number;
  readonly rule?: Rule;
  readonly sprt?: Hypotheses;
  readonly seed?: number;
  readonly sgf?: string;
  readonly log?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const USUAL_GAMES = { plain: 20, withSprt: 20_000 };
const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function match(first: string, second: string, flags: MatchFlags): Promise<void> {
  const { games = flags.sprt ? USUAL_GAMES.withSprt : USUAL_GAMES.plain } = flags;
  const { seed = randomInt(1_000_000) } = flags;
  const openings =
    flags.openings === undefined
      ? generatedOpenings(flags, seed)
      : await openingsIn(flags.openings, flags);
  const { size, rule } = openings;
  const terms = { size, rule, timeMs: flags.time, toleranceMs: flags.tolerance };
  const [a, b] = toldApart(entrantFor(first, terms), entrantFor(second, terms));
  checkFiles(flags);
  const [saveGame, saveLog] = [journalAt(flags.sgf), journalAt(flags.log)];
  const standing = new Standing(flags.sprt);
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);

  /** The first player has black in the first game of each pair. */
  async function playGame(index: number, opening: GameRecord): Promise<void> {
    const [black, white] = index % 2 === 0 ? [a, b] : [b, a];
    const seat = (entrant: Entrant): Contestant =>
      entrant.seat({
        seed: seed + 2 * index + Number(entrant === b),
        log: (line) => saveLog(`game ${index + 1} ${entrant.name} ${printable(line)}\n`),
        signal: ending.signal,
      });
    const { record, status, forfeit, longestMs } = await referee(opening, {
      black: seat(black),
      white: seat(white),
    });
    const loser = status === "black" ? white : black;
    standing.add(index >> 1, status === "draw" ? 0.5 : loser === a ? 0 : 1);
    standing.noteTimes(
      a === black ? [longestMs.black, longestMs.white] : [longestMs.white, longestMs.black],
    );
    if (!forfeit) standing.noteGame(JSON.stringify([index % 2, record.setup, record.moves]));
    if (forfeit)
      standing.forfeits.push({ game: index + 1, player: loser.name, reason: printable(forfeit) });
    saveGame(writeRecord({ ...record, names: { black: black.name, white: white.name } }, "sgf"));
    bar.update(standing.games / games, describeStanding(standing));
  }

  let started = 0;
  let opening: GameRecord;
  async function playAtOneTable(): Promise<void> {
    // A pair that has begun is finished, even when the test has decided.
    while (
      started < games &&
      !ending.signal.aborted &&
      (started % 2 === 1 || !standing.test?.accepted)
    ) {
      if (started % 2 === 0) opening = openings.at(started / 2);
      await playGame(started++, opening).catch((error) => ending.abort(error));
    }
  }

  const interrupt = (): void => ending.abort(EXIT.interrupted);
  for (const signal of INTERRUPTIONS) process.on(signal, interrupt);
  const bar = progressBar();
  await Promise.all(Array.from({ length: flags.concurrency }, playAtOneTable));
  bar.stop();
  for (const signal of INTERRUPTIONS) process.off(signal, interrupt);

  const { reason } = ending.signal;
  if (reason === EXIT.interrupted) process.exitCode = reason;
  if (standing.games > 0 || !(reason instanceof Error)) {
    const summary = { names: [a.name, b.name] as const, terms, seed, standing };
    await write(process.stdout, (flags.json ? summaryAsJson : summaryAsText)(summary));
  }
  if (reason instanceof Error) throw reason;
}

function toldApart(a: Entrant, b: Entrant): [Entrant, Entrant] {
  if (a.name !== b.name) return [a, b];
  return [
    { ...a, name: `${a.name} (A)` },
    { ...b, name: `${b.name} (B)` },
  ];
}

function checkFiles({ openings, sgf, log, force }: MatchFlags): void {
  const paths = [openings, sgf, log].filter((path) => path !== undefined);
  for (const [index, path] of paths.entries()) {
    const isIt = (other: string): boolean =>
      resolve(other) === resolve(path) || isSameFile(other, path);
    if (paths.slice(0, index).some(isIt)) throw new Failure(`${path} is named for two purposes`);
  }
  for (const path of [sgf, log]) checkJournal(path, force);
}
