// The page's state as the part of its URL after `#`. People keep such links, so a change of meaning
// needs a new version, and a fixture in the tests.

import {
  type Colour,
  formatMoves,
  Game,
  type Move,
  type RecordedResult,
  type Rule,
  readRecords,
} from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import { formatSquare, parseSquares } from "@queenstone/core/queens";
import { NEW_GAME, type SavedGame } from "@queenstone/play/game-state";
import { formatPlayer, type PlayerConfig, parsePlayer } from "@queenstone/play/players";
import { Fields } from "./address-fields.js";
import { VIEWS, type View } from "./page-state.js";
import { ACTIVITIES, MAX_N, NEW_PUZZLE, type Puzzle } from "./queens/puzzle.js";

export interface PageState {
  readonly view: View;
  readonly game: SavedGame;
  readonly puzzle: Puzzle;
}

const VERSION = "1";
const MAX_ADDRESS_LENGTH = 40_000;
export const NEW_PAGE: PageState = { view: "play", game: NEW_GAME, puzzle: NEW_PUZZLE };

/** A field that has the value of a new page is left out. */
export function formatAddress(state: PageState): string {
  const defaults = fieldsOf(NEW_PAGE);
  const fields = Object.entries(fieldsOf(state)).filter(([key, value]) => value !== defaults[key]);
  return String(new URLSearchParams([["v", VERSION], ...fields]));
}

function fieldsOf({ view, game, puzzle }: PageState): Record<string, string> {
  const { record, undone, players, at, variation, paused } = game;
  const { size, rule = "", setup, first, names, result } = record;
  const written = (moves: readonly Move[]): string => formatMoves(moves, size);
  return {
    ...{
      view,
      size: String(size),
      rule,
      first,
      ab: written(setup.black),
      aw: written(setup.white),
    },
    ...{ moves: written(record.moves), undone: written(undone), at: String(at ?? "") },
    ...{ line: written(variation), result: [result?.status, result?.reason].join(" ").trim() },
    ...{
      black: formatPlayer(players.black),
      white: formatPlayer(players.white),
      paused: String(paused),
    },
    ...{ pb: names?.black ?? "", pw: names?.white ?? "" },
    ...{
      n: String(puzzle.n),
      queens: puzzle.queens.map(formatSquare).join(""),
      do: puzzle.activity,
    },
    ...{ unique: String(puzzle.unique), solution: String(puzzle.solution) },
  };
}

/** Also takes bare moves, such as `h8i9`. Throws with the cause if anything is wrong. */
export function parseAddress(address: string): PageState {
  if (address.length > MAX_ADDRESS_LENGTH) throw new Error("the address is too long");
  const given = new URLSearchParams(address.includes("=") ? address : `moves=${address}`);
  const version = given.get("v") ?? VERSION;
  if (version !== VERSION) throw new Error(`version ${quote(version)} needs a later release`);
  const defaults = fieldsOf(NEW_PAGE);
  // Other sites add keys of their own to links, but one with none of ours is a mistake.
  const keys = [...given.keys()];
  if (!keys.some((key) => key === "v" || Object.hasOwn(defaults, key)))
    throw new Error(`${quote(keys[0])} means nothing here`);

  const fields = new Fields({ ...defaults, ...Object.fromEntries(given) });
  return {
    view: fields.oneOf("view", VIEWS),
    game: gameIn(fields),
    puzzle: puzzleIn(fields),
  };
}

function gameIn(fields: Fields): SavedGame {
  const size = fields.whole("size", 0, 99);
  const movesIn = (key: string): readonly Move[] =>
    readRecords(fields.text(key), { size }).next().value!.moves;
  const playerOf = (colour: Colour): PlayerConfig =>
    parsePlayer(fields.text(colour)) ?? fields.refuse(colour);
  const record = {
    size,
    rule: fields.text("rule") as Rule,
    first: fields.text("first") as Colour,
    setup: { black: movesIn("ab"), white: movesIn("aw") },
    moves: movesIn("moves"),
    names: { black: fields.text("pb") || undefined, white: fields.text("pw") || undefined },
    result: resultIn(fields),
  };
  const at = fields.text("at") ? fields.whole("at", 0, record.moves.length) : undefined;
  const [undone, variation] = [movesIn("undone"), movesIn("line")];
  for (const moves of [
    [...record.moves, ...undone],
    [...record.moves.slice(0, at), ...variation],
  ]) {
    const { length } = Game.replay({ ...record, moves }).moves;
    if (length < moves.length)
      throw new Error(`the game is over after move ${length}, but goes on`);
  }
  return {
    record,
    undone,
    at,
    variation,
    paused: fields.flag("paused"),
    players: { black: playerOf("black"), white: playerOf("white") },
  };
}

function resultIn(fields: Fields): RecordedResult | undefined {
  if (!fields.text("result")) return undefined;
  const form = /^(black|white|draw)(?: (resignation|time|forfeit))?$/;
  const [, status, reason] = form.exec(fields.text("result")) ?? fields.refuse("result");
  return { status, reason } as RecordedResult;
}

function puzzleIn(fields: Fields): Puzzle {
  const n = fields.whole("n", 1, MAX_N);
  const squares = parseSquares(fields.text("queens"), n);
  return {
    n,
    queens: [...new Map(squares.map((square) => [formatSquare(square), square])).values()],
    activity: fields.oneOf("do", ACTIVITIES),
    unique: fields.flag("unique"),
    solution: fields.whole("solution", 1, Number.MAX_SAFE_INTEGER),
  };
}
