// How every command reads its games: from arguments, a file, or the flags that set up a position.

import { existsSync } from "node:fs";
import { QueenstoneError } from "@queenstone/core";
import {
  type Colour,
  type GameOrigin,
  type GameRecord,
  GameTree,
  MAX_RECORD_BYTES,
  type Point,
  parsePoint,
  type ReadOptions,
  type Rule,
  type StreamedRecord,
  type StreamedTree,
  streamRecords,
  streamTrees,
} from "@queenstone/core/gomoku";
import { Failure } from "@queenstone/terminal";
import { type Input, readInput, streamInput, within } from "../input.js";
import { Problems } from "./problems.js";

/** A record's content. One that was typed as an argument has no name. */
export interface Source {
  readonly name?: string;
  readonly content: string | Uint8Array | AsyncIterable<Uint8Array>;
}

export interface RecordFlags {
  readonly size?: number;
  readonly rule?: Rule;
  readonly game?: number;
  readonly encoding?: string;
  readonly setupBlack?: string;
  readonly setupWhite?: string;
  readonly turn?: Colour;
}

/** A name with a folder or an ending. `1.h8` has neither. */
const LIKE_A_PATH = /^[^(]*(?:[\\/]|\.(?![a-z]\d+$|pass$)[a-z]\w*$)/i;
/** A link and a drawn game's score have slashes too. */
const NO_PATH = /^\s*(?:https?:\/\/|(?:www\.)?gomocalc\.com\/)|1\/2\s*$/i;

/** Takes arguments as a file if there is one of that name, and else as the game itself. */
export function sourceOf(words: readonly string[], flags: RecordFlags): Source {
  if (words.length === 0 && !hasSetup(flags)) {
    throw new Failure(
      "give a game: moves such as h8i9, a file, - for standard input, or --setup-black and --setup-white",
    );
  }
  const files = words.filter(
    (word) => word === "-" || existsSync(word) || (LIKE_A_PATH.test(word) && !NO_PATH.test(word)),
  );
  if (files.length === 0) return { content: words.join(" ") };
  if (words.length > 1) throw new Failure(`give one file at a time, not ${words.length} arguments`);
  return streamInput(files[0]!);
}

/** Reads all of a file, or of standard input for `-`. */
export function readSource(path: string): Promise<Input> {
  return readInput(path, MAX_RECORD_BYTES);
}

export function hasSetup({ setupBlack, setupWhite, turn }: RecordFlags): boolean {
  return (setupBlack ?? setupWhite ?? turn) !== undefined;
}

/** The games that the flags choose. A damaged one is reported, and sets the exit status. */
export function treesIn(source: Source, flags: RecordFlags): AsyncIterable<StreamedTree> {
  return gamesIn(source, flags, TREES, false);
}

/** As `treesIn`, for the main lines. */
export function recordsIn(source: Source, flags: RecordFlags): AsyncIterable<StreamedRecord> {
  return gamesIn(source, flags, RECORDS, false);
}

/** The game of a source that must hold only one, unless `--game` chooses. */
export async function onlyTreeIn(source: Source, flags: RecordFlags): Promise<GameTree> {
  return (await lastOf(gamesIn(source, flags, TREES, true))).tree;
}

/** As `onlyTreeIn`, for the main line. */
export async function onlyRecordIn(source: Source, flags: RecordFlags): Promise<GameRecord> {
  return (await lastOf(gamesIn(source, flags, RECORDS, true))).record;
}

async function lastOf<Game>(games: AsyncIterable<Game>): Promise<Game> {
  let last: Game | undefined;
  for await (const game of games) last = game;
  return last!;
}

/** How games of one form are read, and put after the position that the flags give. */
interface Form<Game> {
  read(content: Source["content"], options: ReadOptions): AsyncIterable<Game>;
  setUp(game: Game, flags: RecordFlags): Game;
}

const TREES: Form<StreamedTree> = {
  read: streamTrees,
  setUp: (game, flags) => ({ ...game, tree: afterSetup(game.tree.toRecord(), flags) }),
};

const RECORDS: Form<StreamedRecord> = {
  read: streamRecords,
  setUp: (game, flags) => ({ ...game, record: afterSetup(game.record, flags).toRecord() }),
};

async function* gamesIn<Game extends GameOrigin>(
  { name, content }: Source,
  flags: RecordFlags,
  { read, setUp }: Form<Game>,
  isSingle: boolean,
): AsyncIterable<Game> {
  const { size, rule, game, encoding } = flags;
  const problems = new Problems(name, game);
  function reach(number: number): void {
    if (isSingle && number > 1 && game === undefined) {
      throw new Failure(`${name ?? "the text"} holds several games; choose one with --game`);
    }
    problems.reach(number);
  }
  const games = read(content, {
    ...{ size, rule, game, encoding, fileName: name },
    onWarning(message, number) {
      reach(number);
      problems.addWarning(message);
    },
    onError({ message }, number) {
      reach(number);
      problems.addFault(message);
    },
  });
  try {
    for await (const each of games) {
      reach(each.number);
      if (hasSetup(flags) && each.format !== "moves") {
        const cause = `a game in the ${each.format} format has its own start`;
        throw new Failure(
          `--setup-black, --setup-white and --turn go only with plain moves; ${cause}`,
        );
      }
      yield hasSetup(flags) ? setUp(each, flags) : each;
    }
  } catch (error) {
    if (!(error instanceof QueenstoneError)) throw error;
    problems.flush();
    throw new Failure(`${name ? `${name}: ` : ""}${error.message}`);
  }
  problems.end();
}

/** The record's moves, played from the position that the flags give. */
function afterSetup({ size, rule, result, moves }: GameRecord, flags: RecordFlags): GameTree {
  const black = pointsOf("--setup-black", flags.setupBlack, size);
  const white = pointsOf("--setup-white", flags.setupWhite, size);
  const toMove = flags.turn ?? (black.length > white.length ? "white" : "black");
  const tree = new GameTree({ size, setup: { black, white, toMove }, details: { rule, result } });
  tree.root.addLine(moves);
  return tree;
}

/** Points may be run together, or parted by spaces or punctuation. */
function pointsOf(flag: string, text: string | undefined, size: number): Point[] {
  const words = text?.normalize("NFKC").match(/[a-z]\d+|[^\s,;、]+/gi) ?? [];
  return within(flag, () => words.map((word) => parsePoint(word, size)));
}
