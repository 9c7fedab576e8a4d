// `gomoku play`: turns the flags into a game, and hands it to one of the two interfaces.

import { existsSync } from "node:fs";
import {
  type Colour,
  Game,
  type GameRecord,
  type GameTree,
  namedOpening,
  OpeningPhase,
  type OpeningRule,
} from "@queenstone/core/gomoku";
import { defaultComputer } from "@queenstone/play/computers";
import { GameController } from "@queenstone/play/game-controller";
import { NEW_GAME, savedPlay } from "@queenstone/play/game-state";
import {
  hasLevels,
  type PlayerConfig,
  type PlayerName,
  type Players,
  parsePlayer,
} from "@queenstone/play/players";
import { Failure, isSameFile } from "@queenstone/terminal";
import { streamInput, within } from "../../input.js";
import { playerWorkers } from "../player-workers.js";
import { sgfOf } from "../saved-game.js";
import {
  hasSetup,
  onlyRecordIn,
  onlyTreeIn,
  type RecordFlags,
  readSource,
  sourceOf,
} from "../source.js";
import { Autosave, lastSavedGame } from "./autosave.js";
import { playFullScreen } from "./full-screen.js";
import { playInLines } from "./line-mode.js";
import { resumedOpening } from "./resumed-opening.js";

/** The least time for a computer's move on the full screen, so that people can follow the game. */
const PACE_MS = 250;

export interface PlayFlags extends RecordFlags {
  readonly black?: PlayerName;
  readonly white?: PlayerName;
  readonly level?: number;
  readonly first?: Colour;
  readonly opening?: string;
  readonly openingRule?: OpeningRule;
  readonly seed?: number;
  readonly threads?: number;
  readonly plain?: boolean;
  readonly save?: string;
  readonly force?: boolean;
  readonly resume?: string | true;
}

interface Resumed {
  readonly start: Game | OpeningPhase;
  readonly tree: GameTree;
  readonly path: string;
  /** Whether this command saved the file, so that saving over it loses nothing. */
  readonly ours: boolean;
}

export async function play(flags: PlayFlags): Promise<void> {
  const resumed = flags.resume === undefined ? undefined : await resume(flags.resume, flags);
  const game = savedPlay(resumed?.start ?? (await newGame(flags)));
  const path = savePath(flags, resumed);
  const onTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  const fullScreen = onTerminal && !flags.plain;
  const { names, result = game.record.result } = resumed?.tree.details ?? {};
  // The saved game names its players, and has no comments, so that --resume recognises it.
  const record = { ...game.record, result };
  const controller = new GameController(
    { ...NEW_GAME, ...game, record, players: choosePlayers(flags, names) },
    {
      createPlayer: (computer) => playerWorkers.player({ ...computer, threads: flags.threads }),
      seed: flags.seed,
      first: record.first,
      moves: flags.opening === undefined ? [] : record.moves,
      paceMs: fullScreen ? PACE_MS : 0,
    },
  );
  const replacesOther = resumed && !resumed.ours && path && isSameFile(resumed.path, path);
  const autosave = new Autosave(controller, path, replacesOther ? resumed.tree : undefined);
  await (fullScreen ? playFullScreen : playInLines)(controller, autosave);
}

async function newGame(flags: PlayFlags): Promise<Game | OpeningPhase> {
  const { first, turn = first, game, encoding, size, rule, opening, openingRule = "free" } = flags;
  if (game || encoding) throw new Failure("--game and --encoding are for the file of --resume");
  if (first && first !== turn) throw new Failure("--first and --turn name different colours");
  if (opening === undefined && openingRule === "free") {
    if (!hasSetup(flags)) return new Game(flags);
    return Game.replay(await onlyRecordIn(sourceOf([], flags), { ...flags, turn }));
  }
  if (turn === "white" || (flags.setupBlack ?? flags.setupWhite) !== undefined) {
    throw new Failure("with --opening or --opening-rule, black starts on an empty board");
  }
  const moves = opening === undefined ? [] : namedOpening(opening, size).moves;
  return new OpeningPhase(openingRule, { size, rule, moves });
}

async function resume(file: string | true, flags: PlayFlags): Promise<Resumed> {
  if (flags.first)
    throw new Failure("--first is for a new game; a resumed one says who is to move");
  if (flags.opening !== undefined) throw new Failure("--opening is for a new game");
  if (file === "-")
    throw new Failure("--resume needs a file, since moves come from standard input");
  const path = file === true ? lastSavedGame() : file;
  // A game of a collection is never saved over, and the collection may be a whole database.
  const source = flags.game ? streamInput(path) : await readSource(path);
  const tree = await onlyTreeIn(source, flags);
  const record = within(path, () => tree.toRecord());
  const start = within(path, () => resumedOpening(tree, flags.openingRule)) ?? Game.replay(record);
  const opening = start instanceof OpeningPhase && start.toRecord();
  // A converted archive is in our SGF too, but has other names, and play would drop its result.
  const ours =
    String(source.content) === sgfOf({ ...opening, ...record }) &&
    arePlayerNames(record.names) &&
    !record.comments;
  return { start, tree, path, ours };
}

function savePath(
  { save, force, game }: PlayFlags,
  resumed: Resumed | undefined,
): string | undefined {
  if (save === undefined) return resumed?.ours ? resumed.path : undefined;
  if (save === "" || save === "-") throw new Failure("--save needs a file's name");
  if (force || !existsSync(save)) return save;
  if (resumed && isSameFile(resumed.path, save)) {
    if (!game) return save;
    throw new Failure(`${save} may hold other games, which would be lost; --force replaces it`);
  }
  throw new Failure(`${save} exists; go on with it with --resume, or replace it with --force`);
}

/** The flags decide, then the names in a resumed game, and then the defaults. */
function choosePlayers(flags: PlayFlags, names: GameRecord["names"]): Players {
  function playerOf(colour: Colour, fallback: PlayerName): PlayerConfig {
    const saved = parsePlayer(names?.[colour] ?? "");
    const name = flags[colour] ?? saved?.name ?? fallback;
    return { name, level: hasLevels(name) ? (flags.level ?? saved?.level) : undefined };
  }
  return { black: playerOf("black", "human"), white: playerOf("white", defaultComputer()) };
}

/** Whether both names are of the kind that this command writes. */
function arePlayerNames(names: GameRecord["names"]): boolean {
  return [names?.black, names?.white].every((name) => parsePlayer(name ?? ""));
}
