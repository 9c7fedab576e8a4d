// One refereed game. The referee keeps the real game to itself, and trusts nothing that a player does.

import { randomInt } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { QueenstoneError } from "@queenstone/core";
import {
  type Colour,
  Game,
  type GameRecord,
  OpeningPhase,
  type OpeningRecord,
  type OpeningRule,
  opponentOf,
  PASS,
} from "@queenstone/core/gomoku";
import {
  checkCallback,
  checkOptions,
  checkSignal,
  checkWhole,
  OPENING_COMMENT,
} from "@queenstone/core/internal";
import { checkTimeControl, LONGEST_MS, type TimeControl, Timekeeper } from "./clock.js";
import { type BoardOptions, checkOpening, type Opening } from "./openings.js";
import {
  Forfeit,
  factoryOf,
  type GameContext,
  hasLegalMove,
  type MatchPlayer,
  type PlayerFactory,
  takeAction,
} from "./players.js";
import { RefereedPlayer } from "./refereed-player.js";

/** The options that a single game and a match share. */
export interface RefereeOptions extends BoardOptions, TimeControl {
  /**
   * The players make the opening under this rule, and may swap colours. A given opening is then
   * only its first moves. Renju's opening rules make `renju` the default `rule`.
   */
  readonly openingRule?: OpeningRule;
  /**
   * Time odds: an entry for each player, in the players' order, replaces both `timeMs` and `clock`
   * for that player. An entry may be `undefined`.
   */
  readonly timeControls?: readonly (TimeControl | undefined)[];
  /**
   * A player forfeits if its move is this much later than `timeMs`. The default is 5000. A
   * synchronous player cannot be interrupted, and loses on time only on a game clock.
   */
  readonly toleranceMs?: number;
  /** Decides the generated openings and the seeds that factories get. It is random by default. */
  readonly seed?: number;
  /** Ends the play. `playMatch` then resolves with the result so far, and `playGame` rejects. */
  readonly signal?: AbortSignal;
  /** Gets every line that is sent to or by a Gomocup program, or that a factory's player logs. */
  readonly onLog?: (entry: LogEntry) => void;
}

/** A line for a match's log. */
export interface LogEntry {
  /** The game's number, from 1. */
  readonly game: number;
  /** The player's name. */
  readonly player: string;
  /** A Gomocup program's lines start with `<` (its input), `>` (output) or `!` (standard error). */
  readonly line: string;
}

/** The options of `playGame`. */
export interface PlayGameOptions extends RefereeOptions {
  /** Where the game starts. The default is the empty board. */
  readonly opening?: Opening;
}

/** How a refereed game ended. */
export interface GameResult {
  /** The winner's colour, or a draw. */
  readonly status: Colour | "draw";
  /** The whole game with the players' names, ready for `writeRecord`. An opening rule adds its actions. */
  readonly record: GameRecord | OpeningRecord;
  /** Whether the opening rule left the player who began with black holding white. */
  readonly swapped: boolean;
  /** What the loser did, such as "played h8, which is occupied", or null if it did not forfeit. */
  readonly forfeit: string | null;
  /** The time of each side's slowest move. */
  readonly longestMs: Readonly<Record<Colour, number>>;
}

/** Checked options. */
export interface RefereeSettings extends Omit<RefereeOptions, keyof TimeControl> {
  readonly openingRule: OpeningRule;
  readonly timeControls: readonly TimeControl[];
  readonly toleranceMs: number;
  readonly seed: number;
}

/** A player as it enters one game. */
interface Side extends PlayerFactory {
  readonly seed: number;
  readonly timeControl: TimeControl;
}

/** One game for the referee to run. */
interface Pairing {
  /** From 1. */
  readonly number: number;
  readonly opening: GameRecord;
  /** By the colours with which they begin. */
  readonly black: Side;
  readonly white: Side;
}

export const COLOURS = ["black", "white"] as const;
/** This leaves room to add a number for each game. */
const LARGEST_SEED = 2 ** 52;

/**
 * Plays one game to its end. A player forfeits if it throws, returns anything but a legal move,
 * changes the game that it is given, or is late.
 *
 * @example
 * const { status, record } = await playGame(mine, enginePlayer({ level: 3 }), { opening: "h8i9" });
 */
export async function playGame(
  black: MatchPlayer,
  white: MatchPlayer,
  options: PlayGameOptions = {},
): Promise<GameResult> {
  const factories = { black: factoryOf(black, "black"), white: factoryOf(white, "white") };
  const settings = refereeSettingsOf(options, 2);
  const { opening = "", size } = options;
  return referee(settings, {
    number: 1,
    opening: checkOpening(opening, { size, rule: settings.rule }),
    black: { ...factories.black, seed: settings.seed, timeControl: settings.timeControls[0]! },
    white: { ...factories.white, seed: settings.seed + 1, timeControl: settings.timeControls[1]! },
  });
}

export function refereeSettingsOf(options: RefereeOptions, players: number): RefereeSettings {
  checkOptions(options);
  // The random seed is short, so that people can type it again.
  const { toleranceMs = 5000, seed = randomInt(1_000_000), signal, onLog } = options;
  const timeControls = timeControlsOf(options, players);
  checkWhole("toleranceMs", toleranceMs, 0, LONGEST_MS);
  checkWhole("seed", seed, 0, LARGEST_SEED);
  checkSignal(signal);
  checkCallback("onLog", onLog);
  const { openingRule = "free" } = options;
  const usualRule = new OpeningPhase(openingRule).game.rule;
  // Freestyle is only a default, so it gives way to the openings' own rule.
  const { rule = usualRule === "freestyle" ? undefined : usualRule } = options;
  return { openingRule, rule, timeControls, toleranceMs, seed, signal, onLog };
}

function timeControlsOf(options: RefereeOptions, players: number): TimeControl[] {
  const shared = checkTimeControl(options);
  const { timeControls = [] } = options;
  const isEntry = (own: unknown): boolean =>
    own === undefined || (typeof own === "object" && own !== null);
  if (
    !Array.isArray(timeControls) ||
    timeControls.length > players ||
    !timeControls.every(isEntry)
  ) {
    const message = `timeControls must be an array of up to ${players} objects, such as { timeMs: 800 }`;
    throw new QueenstoneError("INVALID_OPTION", message);
  }
  return Array.from({ length: players }, (_, at) => checkTimeControl(timeControls[at] ?? shared));
}

/** A game's start under an opening rule, or nothing under `free`. */
export function phaseAfter(
  opening: GameRecord,
  openingRule: OpeningRule,
): OpeningPhase | undefined {
  if (openingRule === "free") return undefined;
  const { setup, first } = opening;
  if (first === "black" && setup.black.length + setup.white.length === 0) {
    return new OpeningPhase(openingRule, opening);
  }
  const message = `under ${openingRule}, an opening must start with black on an empty board`;
  throw new QueenstoneError("INVALID_RECORD", message);
}

/** Plays a game from its opening, and disposes of both players whatever happens. */
export async function referee(settings: RefereeSettings, pairing: Pairing): Promise<GameResult> {
  const { toleranceMs, onLog } = settings;
  const phase = phaseAfter(pairing.opening, settings.openingRule);
  const game = phase?.game ?? Game.replay(pairing.opening);
  /** The colour with which a colour's holder began. */
  const holderOf = (colour: Colour): Colour => (phase?.swapped ? opponentOf(colour) : colour);
  const ending = childController(settings.signal);
  const { signal } = ending;
  const players = new Map<Colour, RefereedPlayer>();
  const errors: unknown[] = [];
  const fail = (error: unknown): void => {
    errors.push(error);
    ending.abort(error);
  };

  function contextFor({ name, seed }: Side, { steadyMs: timeMs, clock }: Timekeeper): GameContext {
    // Lines also come from a pipe's events, where nobody would catch the listener's error.
    const log = (line: string): void => {
      try {
        onLog?.({ game: pairing.number, player: name, line });
      } catch (error) {
        fail(error);
      }
    };
    return { size: game.size, rule: game.rule, timeMs, clock, toleranceMs, seed, signal, log };
  }

  let acting: Colour = "black";
  let forfeit: Forfeit | undefined;
  try {
    signal.throwIfAborted();
    for (const colour of COLOURS) {
      const side = pairing[colour];
      const time = new Timekeeper(side.timeControl, game.size);
      players.set(colour, new RefereedPlayer(side, contextFor(side, time), time, game));
    }
    for (acting of COLOURS) await players.get(acting)!.start();
    while (!game.ending) {
      // Two synchronous players would otherwise keep timers and signals waiting for the whole match.
      await nextTurn();
      signal.throwIfAborted();
      acting = phase?.turn?.colour ?? game.toMove;
      const player = players.get(holderOf(acting))!;
      if (phase?.turn) takeAction(phase, await player.chooseAction(phase));
      else game.play(hasLegalMove(game) ? await player.chooseMove(game) : PASS);
    }
  } catch (error) {
    if (error instanceof Forfeit && !signal.aborted) forfeit = error;
    else fail(signal.aborted ? signal.reason : error);
  }
  ending.abort();
  await Promise.all([...players.values()].map((player) => player.dispose().catch(fail)));
  if (errors.length > 0) throw errors[0];

  const [black, white] = [holderOf("black"), holderOf("white")];
  const longestMs = { black: players.get(black)!.longestMs, white: players.get(white)!.longestMs };
  const names = { black: pairing[black].name, white: pairing[white].name };
  const remark = forfeit && `${acting === "black" ? "Black" : "White"} ${forfeit.message}`;
  const comments = commentsOn(game, pairing.opening, remark);
  const record = { ...(phase ?? game).toRecord(), names, ...(comments && { comments }) };
  const swapped = phase?.swapped ?? false;
  if (!forfeit) return { status: game.ending!.status, record, swapped, forfeit: null, longestMs };

  const result = { status: opponentOf(acting), reason: forfeit.reason };
  return {
    status: result.status,
    record: { ...record, result },
    swapped,
    forfeit: forfeit.message,
    longestMs,
  };
}

/** Marks the given moves, so that a review does not blame them. `remark` is for the last position. */
function commentsOn(game: Game, opening: GameRecord, remark?: string): string[] | undefined {
  const comments = ["", ...opening.moves.map(() => OPENING_COMMENT)];
  if (remark === undefined) return opening.moves.length > 0 ? comments : undefined;
  while (comments.length <= game.moveCount) comments.push("");
  const mark = comments.pop();
  return [...comments, mark ? `${mark}. ${remark}` : remark];
}

/** A controller that also aborts when `parent` does. Aborting it removes its listener from `parent`. */
export function childController(parent: AbortSignal | undefined): AbortController {
  const controller = new AbortController();
  const follow = (): void => controller.abort(parent?.reason);
  // Each concurrent game listens, which Node would take for a leak.
  setMaxListeners(0, controller.signal);
  controller.signal.addEventListener("abort", () => parent?.removeEventListener("abort", follow));
  parent?.addEventListener("abort", follow);
  if (parent?.aborted) follow();
  return controller;
}
