// What `gomoku match` and `gomoku tournament` share: their players, times, files and exit status.

import { accessSync, appendFileSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type Clock,
  gomocupPlayer,
  type MatchProgress,
  type Opening,
  type PlayerFactory,
  readOpenings,
  type SeriesOptions,
  type TimeControl,
} from "@queenstone/arena";
import { QueenstoneError } from "@queenstone/core";
import { Game, namedOpening, type OpeningRule, type Rule } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { COMPUTERS, type ComputerName, hasLevels } from "@queenstone/play/players";
import {
  describeFileError,
  EXIT,
  Failure,
  isSameFile,
  onInterrupt,
  printable,
  progressBar,
  replaceFile,
  wholeNumber,
} from "@queenstone/terminal";
import { MAX_LEVEL } from "@queenstone/wasm/engine";
import { within } from "../input.js";
import { write } from "../output.js";
import { playerWorkers } from "./player-workers.js";
import { Problems } from "./problems.js";
import { sgfOf } from "./saved-game.js";
import { readSource } from "./source.js";

export interface SeriesFlags {
  readonly games?: number;
  readonly time?: number;
  readonly clock?: Clock;
  /** By the player's place, from 1. */
  readonly playerTime?: ReadonlyMap<number, number>;
  readonly playerClock?: ReadonlyMap<number, Clock>;
  readonly threads?: number;
  readonly playerThreads?: ReadonlyMap<number, number>;
  readonly tolerance: number;
  readonly concurrency: number;
  readonly openings?: string;
  readonly encoding?: string;
  readonly opening?: string;
  readonly openingRule?: OpeningRule;
  readonly size?: number;
  readonly rule?: Rule;
  readonly seed?: number;
  readonly sgf?: string;
  readonly log?: string;
  readonly state?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

type PlayedRecord = MatchProgress["record"];

interface PreparedSeries {
  readonly players: readonly PlayerFactory[];
  readonly timeControls: readonly TimeControl[];
  readonly options: SeriesOptions & { readonly games?: number };
  /** Its reason is an error, or the exit status of an interruption. */
  readonly ending: AbortController;
  readonly saveGame: (record: PlayedRecord) => void;
  /** Starts the SGF file with the games of a state file. */
  readonly restoreGames: (records: readonly PlayedRecord[]) => void;
}

interface SeriesCommand<Score> {
  play(
    onProgress: (progress: Score & Pick<MatchProgress, "record" | "plannedGames">) => void,
  ): Promise<Score>;
  describeProgress(score: Score): string;
  report(score: Score): string;
}

const DEFAULT_MOVE_MS = 100;

/** Refuses what it can before any game. */
export async function prepareSeries(
  names: readonly string[],
  flags: SeriesFlags,
): Promise<PreparedSeries> {
  const { games, tolerance: toleranceMs, concurrency, size, rule, seed, openingRule } = flags;
  const openings = await chooseOpenings(flags);
  const ending = new AbortController();
  checkPlaces(flags, names.length);
  const timeControls = timeControlsOf(flags, names.length);
  const players = names.map((name, at) => {
    const threads = flags.playerThreads?.get(at + 1) ?? flags.threads;
    return parsePlayer(name, timeControls[at]!, threads, ending);
  });
  const resumes = flags.state !== undefined && sizeOf(flags.state) > 0;
  checkFiles(flags, resumes);
  const [saveSgf, saveLog] = [appenderTo(flags.sgf), appenderTo(flags.log, resumes)];
  return {
    players,
    timeControls,
    ending,
    options: {
      ...{ games, timeControls, toleranceMs, concurrency, size, rule, seed, openings, openingRule },
      signal: ending.signal,
      onLog: ({ game, player, line }) => saveLog(`game ${game} ${player} ${printable(line)}\n`),
    },
    saveGame: (record) => saveSgf(printableSgfOf(record)),
    restoreGames(records) {
      const { sgf, force } = flags;
      if (sgf === undefined) return;
      const games = Buffer.from(records.map(printableSgfOf).join(""));
      // The earlier run's file may lack its last games. Any other file would be lost.
      const size = force ? 0 : sizeOf(sgf);
      const isOurs = (): boolean =>
        size <= games.length && readFileSync(sgf).equals(games.subarray(0, size));
      if (size > 0 && !writing(sgf, isOurs)) {
        throw new Failure(`${sgf} holds more than this tournament's games; --force replaces it`);
      }
      saveSgf(String(games));
    },
  };
}

/** Plays with a progress bar, and reports the games that were finished, even after an error. */
export async function runSeries<Score extends { readonly games: number }>(
  { ending, saveGame }: PreparedSeries,
  { play, describeProgress, report }: SeriesCommand<Score>,
): Promise<void> {
  const stopListening = onInterrupt(() => ending.abort(EXIT.interrupted));
  const bar = progressBar();
  let score: Score | undefined;
  try {
    score = await play((progress) => {
      score = progress;
      saveGame(progress.record);
      bar.update(progress.games / progress.plannedGames, describeProgress(progress));
    });
  } catch (error) {
    ending.abort(error);
  }
  bar.stop();
  stopListening();

  const { reason } = ending.signal;
  if (reason === EXIT.interrupted) process.exitCode = reason;
  if (score && (score.games > 0 || !(reason instanceof Error))) {
    await write(process.stdout, report(score));
  }
  if (reason instanceof Error) throw reason;
}

function printableSgfOf(record: PlayedRecord): string {
  return sgfOf({ ...record, comments: record.comments?.map(printable) });
}

function checkPlaces(
  { playerTime, playerClock, playerThreads }: SeriesFlags,
  players: number,
): void {
  const places = [playerTime, playerClock, playerThreads].flatMap((own) => [
    ...(own?.keys() ?? []),
  ]);
  const last = Math.max(...places);
  if (last > players) throw new Failure(`there is no player ${last}, only ${players}`);
}

/** A player with a time or a clock of its own takes neither of the shared ones. */
function timeControlsOf(flags: SeriesFlags, players: number): TimeControl[] {
  const { time, clock, playerTime, playerClock } = flags;
  return Array.from({ length: players }, (_, at) => {
    const own = { timeMs: playerTime?.get(at + 1), clock: playerClock?.get(at + 1) };
    if (own.timeMs !== undefined || own.clock) return own;
    return { timeMs: time ?? (clock ? undefined : DEFAULT_MOVE_MS), clock };
  });
}

/** A built-in player such as `engine` or `minimax:5`, or else a Gomocup engine's command. */
function parsePlayer(
  text: string,
  time: TimeControl,
  threads: number | undefined,
  ending: AbortController,
): PlayerFactory {
  const [, word, level] = /^([a-z]+)(?::(.*))?$/i.exec(text.trim()) ?? [];
  const name = COMPUTERS.find((computer) => computer === word?.toLowerCase());
  if (name) return builtInPlayer(name, level, time, threads, ending);
  try {
    const program = gomocupPlayer(text, { threads });
    return { ...program, name: withThreads(printable(program.name), threads) };
  } catch (error) {
    if (!(error instanceof QueenstoneError) || error.code !== "PROGRAM_NOT_FOUND") throw error;
    throw new Failure(`${quote(text)} is neither a player (${COMPUTERS.join(", ")}) nor a program`);
  }
}

/** The name tells two copies of an engine apart, and keeps a tournament from resuming with other threads. */
function withThreads(name: string, threads = 1): string {
  return threads > 1 ? `${name} on ${threads} threads` : name;
}

function builtInPlayer(
  name: ComputerName,
  levelText: string | undefined,
  time: TimeControl,
  wantedThreads: number | undefined,
  ending: AbortController,
): PlayerFactory {
  if (levelText !== undefined && !hasLevels(name)) throw new Failure(`${name} has no levels`);
  const level =
    levelText === undefined ? undefined : wholeNumber(`${name}'s level`, 1, MAX_LEVEL)(levelText);
  const threads =
    name === "engine" && (level ?? MAX_LEVEL) === MAX_LEVEL ? wantedThreads : undefined;
  return {
    name: withThreads(level ? `${name}:${level}` : name, threads),
    // Only a game clock is enforced. Otherwise the report names a player that took too long.
    timed: time.clock !== undefined,
    create({ size, rule, seed, timeMs, clock, signal: gameSignal }) {
      const { player, release } = playerWorkers.reserve({ name, level, seed, timeMs, threads });
      // A built-in player fails only if it cannot run here. That ends the match, and is no forfeit.
      const endMatch =
        (signal: AbortSignal) =>
        (error: unknown): never => {
          if (!signal.aborted) ending.abort(error);
          throw error;
        };
      return {
        async start() {
          // A move on the empty board starts the worker before the clock runs.
          if (!clock) return;
          const instant = { timeMs: 0, targetMs: 0 };
          await player
            .chooseMove(new Game({ size, rule }), gameSignal, instant)
            .catch(endMatch(gameSignal));
        },
        chooseMove: (game, signal) =>
          player.chooseMove(game, signal, clock?.limits()).catch(endMatch(signal)),
        chooseAction: (opening, signal) =>
          player.chooseAction(opening, signal, clock?.limits()).catch(endMatch(signal)),
        dispose: release,
      };
    },
  };
}

async function chooseOpenings(flags: SeriesFlags): Promise<Opening[] | undefined> {
  const { opening, openings, size, rule, encoding } = flags;
  if (openings === undefined)
    return opening === undefined ? undefined : [namedOpening(opening, size)];
  if (opening !== undefined) throw new Failure("give --opening or --openings, not both");
  const { name, content } = await readSource(openings);
  const problems = new Problems(name, undefined);
  function onWarning(message: string, game: number): void {
    problems.reach(game);
    problems.addWarning(message);
  }
  const records = within(name, () =>
    readOpenings(content, { size, rule, encoding, fileName: name, onWarning }),
  );
  problems.flush();
  return records;
}

/** Refuses, before any game, paths whose files would be lost or cannot be written. */
function checkFiles({ openings, sgf, log, state, force }: SeriesFlags, resumes: boolean): void {
  if (state === "" || state === "-") throw new Failure("--state needs a file's name");
  const paths = [openings, sgf, log, state].filter((path) => path !== undefined);
  for (const [index, path] of paths.entries()) {
    const isIt = (other: string): boolean =>
      resolve(other) === resolve(path) || isSameFile(other, path);
    if (paths.slice(0, index).some(isIt)) throw new Failure(`${path} is named for two purposes`);
  }
  for (const path of [sgf, log].filter((path) => path !== undefined)) {
    if (path === "" || path === "-") throw new Failure("--sgf and --log need a file's name");
    const existing = writing(path, () => statSync(path, { throwIfNoEntry: false }));
    if (existing?.isFile() && !force && !resumes)
      throw new Failure(`${path} exists; --force replaces it`);
    if (existing?.isDirectory()) throw new Failure(`cannot write ${path}: it is a folder`);
    writing(path, () => accessSync(existing ? path : dirname(path), constants.W_OK));
  }
}

function sizeOf(path: string): number {
  return existsSync(path) ? statSync(path).size : 0;
}

/** Appends whole entries. Unless it `continues` an older file, the first entry replaces that. */
function appenderTo(path: string | undefined, continues = false): (entry: string) => void {
  let begun = continues;
  return (entry) => {
    if (path === undefined) return;
    writing(path, () => (begun ? appendFileSync(path, entry) : replaceFile(path, entry)));
    begun = true;
  };
}

function writing<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${describeFileError(error)}`);
  }
}
