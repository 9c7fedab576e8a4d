// The part of the page's URL after `#`. People keep such links, so a change of meaning needs a new
// version, and a fixture in the tests. The queens view reads and writes its own keys.

import {
  Board,
  type Colour,
  formatMoves,
  Game,
  type GameRecord,
  GameTree,
  type Move,
  OpeningPhase,
  type RecordedResult,
  type Rule,
  readOpeningPhase,
  writeOpeningPhase,
} from "@queenstone/core/gomoku";
import { quote, readMoves } from "@queenstone/core/internal";
import { NEW_GAME, type SavedOpening, savedPlay } from "@queenstone/play/game-state";
import { namesOf, type PlayerConfig, parsePlayer } from "@queenstone/play/players";
import type { LinearGame } from "@queenstone/play/study";
import { Fields } from "./address-fields.js";
import { VIEWS, type View } from "./page-state.js";
import { QUEENS_KEYS } from "./queens/puzzle.js";

export interface Link {
  readonly view: View;
  /** Absent if the link has no key of a game. Version 1 may have both a game and queens. */
  readonly game?: LinearGame;
  readonly queens?: URLSearchParams;
  /** Whether a computer whose turn it is waits to be told to go on. */
  readonly paused: boolean;
}

const VERSION = "2";
const MAX_ADDRESS_LENGTH = 40_000;
/** The SGF property whose value is the key `opening`. */
const OPENING_ID = "QO";
const DEFAULTS = gameFields({ record: NEW_GAME.record });

export function formatAddress(view: View, fields: Record<string, string>): string {
  return String(new URLSearchParams({ v: VERSION, ...(view !== "play" && { view }), ...fields }));
}

/** A game's keys, without those that have their default. */
export function fieldsOfGame(game: LinearGame): Record<string, string> {
  return Object.fromEntries(
    Object.entries(gameFields(game)).filter(([key, value]) => value !== DEFAULTS[key]),
  );
}

function gameFields({
  record,
  players,
  opening,
  undone = [],
  at,
  variation = [],
}: LinearGame): Record<string, string> {
  const { size, rule = "", setup, first, moves, names, result } = record;
  const written = (list: readonly Move[]): string => formatMoves(list, size);
  return {
    ...{ size: String(size), rule, first, ab: written(setup.black), aw: written(setup.white) },
    ...{ moves: written(moves), undone: opening ? "" : written(undone) },
    ...{ at: at === undefined || at === moves.length ? "" : String(at), line: written(variation) },
    result: [result?.status, result?.reason].join(" ").trim(),
    opening: opening ? formatOpening(record, opening) : "",
    ...(players ? namesOf(players) : { black: "", white: "" }),
    ...{ pb: names?.black ?? "", pw: names?.white ?? "" },
  };
}

function formatOpening(record: GameRecord, opening: SavedOpening): string {
  const tree = new GameTree({ size: record.size });
  writeOpeningPhase(tree, OpeningPhase.replay({ ...record, ...opening }));
  return tree.root.properties[0]!.values[0]!;
}

/** Also takes bare moves, such as `h8i9`. Throws with the cause if anything is wrong. */
export function parseAddress(address: string): Link {
  if (address.length > MAX_ADDRESS_LENGTH) throw new Error("the address is too long");
  const isBare = !address.includes("=");
  const given = new URLSearchParams(isBare ? `v=${VERSION}&moves=${address}` : address);
  const version = given.get("v") ?? "1";
  if (version !== "1" && version !== VERSION)
    throw new Error(`version ${quote(version)} needs a later release`);
  const hasAny = (keys: readonly string[]): boolean => keys.some((key) => given.has(key));
  const [hasGame, hasQueens] = [hasAny(Object.keys(DEFAULTS)), hasAny(QUEENS_KEYS)];
  // Other sites add keys of their own to links, but one with none of ours is a mistake.
  if (!hasGame && !hasQueens && !hasAny(["v", "view", "paused"]))
    throw new Error(`${quote([...given.keys()][0])} means nothing here`);

  const namesPlayers = hasAny(["black", "white"]);
  const fields = new Fields({
    ...{ ...DEFAULTS, view: "play", paused: "false" },
    ...((version === "1" || namesPlayers) && namesOf(NEW_GAME.players)),
    ...Object.fromEntries(given),
  });
  return {
    view: fields.oneOf("view", VIEWS),
    game: hasGame ? gameIn(fields) : undefined,
    queens: hasQueens ? given : undefined,
    // Only a link of version 1 that names its players asks them to play.
    paused: fields.flag("paused") || version !== "1" || !namesPlayers,
  };
}

function gameIn(fields: Fields): LinearGame {
  const { size } = new Board(fields.whole("size", 0, 99));
  const movesIn = (key: string): readonly Move[] => readMoves(fields.text(key), size).moves;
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
  const players = fields.text("black")
    ? { black: playerOf("black"), white: playerOf("white") }
    : undefined;
  const played = [...record.moves, ...undone];
  Game.replay({ ...record, moves: [...record.moves.slice(0, at), ...variation] });
  const { moveCount } = Game.replay({ ...record, moves: played });
  if (players && moveCount < played.length)
    throw new Error(`the game is over after move ${moveCount}, but goes on`);
  return { record, undone, at, variation, players, opening: openingIn(fields, record) };
}

function openingIn(fields: Fields, record: GameRecord): SavedOpening | undefined {
  if (!fields.text("opening")) return undefined;
  const tree = GameTree.fromRecord(record);
  tree.root.properties = [{ id: OPENING_ID, values: [fields.text("opening")] }];
  return savedPlay(readOpeningPhase(tree)!).opening;
}

function resultIn(fields: Fields): RecordedResult | undefined {
  if (!fields.text("result")) return undefined;
  const form = /^(black|white|draw)(?: (resignation|time|forfeit))?$/;
  const [, status, reason] = form.exec(fields.text("result")) ?? fields.refuse("result");
  return { status, reason } as RecordedResult;
}
