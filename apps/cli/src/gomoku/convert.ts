// `gomoku convert`: turns games into the pieces of a file in another format.

import { QueenstoneError } from "@queenstone/core";
import { GameTree, type StreamedTree, type TreeFormat, writeTrees } from "@queenstone/core/gomoku";
import { Failure } from "@queenstone/terminal";
import { isReadFrom, within } from "../input.js";
import { warn } from "../output.js";
import { type Piece, printWhole, saveWhole } from "./output.js";
import { type RecordFlags, sourceOf, treesIn } from "./source.js";
import { counted } from "./text.js";

export interface ConvertFlags extends RecordFlags {
  readonly to: TreeFormat;
  readonly out?: string;
  readonly force?: boolean;
  readonly merge?: boolean;
}

type Game = Pick<StreamedTree, "tree" | "number">;

/** In these formats, files that are put one after another read back as the same games. */
const WRITTEN_IN_BATCHES: readonly TreeFormat[] = ["sgf", "moves", "link"];
const BATCH_GAMES = 500;

/** Any other file is made in one piece, from games that are all in memory. */
const MAX_HELD_GAMES = 500_000;
const MAX_HELD_NODES = 10_000_000;

export async function convert(words: readonly string[], flags: ConvertFlags): Promise<void> {
  const { to, out = "-", force, merge } = flags;
  const source = sourceOf(words, flags);
  if (out !== "-" && isReadFrom(source.name, out)) {
    throw new Failure(`--out would replace ${out}, which is being converted`);
  }
  const losses = new Losses();
  const read = treesIn(source, flags);
  const isHeld = merge || !WRITTEN_IN_BATCHES.includes(to);
  const games = isHeld ? withinLimits(read, merge ? "--merge" : to) : read;
  const pieces = piecesOf(merge ? merged(games) : games, to, losses);
  await (out === "-" ? printWhole(pieces) : saveWhole(out, pieces, force));
  if (losses.list.length > 0) warn(`left out of the ${to} output: ${losses.list.join(", ")}`);
}

async function* piecesOf(
  games: AsyncIterable<Game>,
  format: TreeFormat,
  losses: Losses,
): AsyncIterable<Piece> {
  function write(batch: readonly Game[]): Piece {
    const { content, leftOut } = writeGames(batch, format);
    for (const loss of leftOut) losses.add(loss);
    return content;
  }

  const pending: Game[] = [];
  let first: Game | undefined;
  for await (const game of games) {
    first ??= game;
    pending.push(game);
    // A format that holds one game refuses at once, not at the end of a long file.
    if (pending.length === 2 && pending[0] === first) writeGames(pending, format);
    if (pending.length === BATCH_GAMES && WRITTEN_IN_BATCHES.includes(format)) {
      // Whether games fit into one file must also be checked from one batch to the next.
      writeGames(pending.slice(-2), format);
      yield write(pending.splice(0, BATCH_GAMES - 1));
    }
  }
  if (!first) throw new Failure("there is nothing to convert, since every game is damaged");
  yield write(pending);
}

/** A refusal names the game at fault, or else says that the games do not fit into one file. */
function writeGames(games: readonly Game[], format: TreeFormat): ReturnType<typeof writeTrees> {
  const trees = games.map(({ tree }) => tree);
  try {
    return writeTrees(trees, format);
  } catch (error) {
    if (!(error instanceof QueenstoneError) || games.length === 1) throw error;
    if (error.message.includes("several games;")) {
      throw new Failure(`${format} holds one game, and there are several; choose one with --game`);
    }
    for (const { tree, number } of games) within(`game ${number}`, () => writeTrees(tree, format));
    throw new Failure(`${error.message}, or choose one game with --game`);
  }
}

async function* withinLimits(games: AsyncIterable<Game>, purpose: string): AsyncIterable<Game> {
  let [count, nodes] = [0, 0];
  for await (const game of games) {
    for (const _ of game.tree.nodes()) nodes++;
    if (++count > MAX_HELD_GAMES || nodes > MAX_HELD_NODES) {
      const limit = "500,000 games and 10 million moves at most";
      throw new Failure(`${purpose} takes ${limit}; choose one game with --game, or use sgf`);
    }
    yield game;
  }
}

/** One game's players or result are not those of a library, which keeps only a common rule. */
async function* merged(games: AsyncIterable<Game>): AsyncIterable<Game> {
  let library: GameTree | undefined;
  const rules = new Set<GameTree["details"]["rule"]>();
  let hadDetails = false;
  for await (const { tree, number } of games) {
    const { size, root, details } = tree;
    rules.add(details.rule);
    hadDetails ||= root.properties.length > 0 || Object.keys(details).some((key) => key !== "rule");
    tree.details = {};
    root.properties = [];
    library ??= new GameTree({ size, setup: root.setup });
    within(`game ${number}`, () => library!.merge(tree));
  }
  if (!library) return;
  if (rules.size === 1) library.details = { rule: [...rules][0] };
  yield { tree: library, number: 1 };
  if (rules.size > 1) warn("left out by --merge: the rules, since they differ");
  if (hadDetails) warn("left out by --merge: each game's details, such as players and result");
}

/** Adds up what the batches have left out, so that 1 comment and 2 comments make 3 comments. */
class Losses {
  readonly #totals = new Map<string, number>();

  add(loss: string): void {
    const [, digits, noun = loss] =
      /^(\d+) (variation|comment|label|mark|move time)s?$/.exec(loss) ?? [];
    this.#totals.set(noun, Number(digits ?? 0) + (this.#totals.get(noun) ?? 0));
  }

  get list(): string[] {
    return [...this.#totals].map(([noun, count]) => (count ? counted(count, noun) : noun));
  }
}
