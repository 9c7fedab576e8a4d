// Reads a file's games for the page, with all that the visitor should be told about them.

import { QueenstoneError } from "@queenstone/core";
import { type ReadOptions, type Rule, streamTrees } from "@queenstone/core/gomoku";
import { studyOfTree } from "@queenstone/play/study";
import type { CollectionGame } from "../library/database.js";
import { storedGameOf } from "../library/stored-game.js";

export interface ReadRequest extends Pick<ReadOptions, "fileName" | "encoding"> {
  readonly content: Blob | string;
  /** The board for a game that states none, and the one to try if its moves do not fit that. */
  readonly sizes: readonly [number | undefined, number | undefined];
  /** The rule for a game that states none. */
  readonly assumedRule: Rule;
}

interface Fault {
  readonly number: number;
  readonly message: string;
}

export interface GameFile {
  readonly games: readonly CollectionGame[];
  /** The first few of the games that could not be read. */
  readonly faults: readonly Fault[];
  readonly faultCount: number;
  /** How many of the faults may come from a wrong size. */
  readonly misfits: number;
}

const FAULTS_NAMED = 3;
const GAMES_AN_UPDATE = 500;

/**
 * If both sizes give faults, the reading with more games counts, and then the one that blames the
 * size less, so that a game's real fault is the one told.
 */
export async function readGameFile(
  request: ReadRequest,
  onProgress: (games: number) => void,
): Promise<GameFile> {
  const [size, otherSize] = request.sizes;
  const first = await readAtSize(request, size, onProgress);
  // A few damaged games in a large file say nothing about its size.
  if (first.misfits === 0 || first.games.length > GAMES_AN_UPDATE) return first;
  const second = await readAtSize(request, otherSize, onProgress);
  return (second.games.length - first.games.length || first.misfits - second.misfits) > 0
    ? second
    : first;
}

async function readAtSize(
  { content, fileName, encoding, assumedRule }: ReadRequest,
  size: number | undefined,
  onProgress: (games: number) => void,
): Promise<GameFile> {
  const games: CollectionGame[] = [];
  const faults: Fault[] = [];
  let [faultCount, misfits] = [0, 0];
  let warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(message);
  const onError = ({ code, message }: QueenstoneError): void => {
    faultCount++;
    if (faults.length < FAULTS_NAMED) faults.push({ message, number: games.length + faultCount });
    // A stated size that differs is surely not the game's own fault, so it weighs more.
    misfits += code === "INVALID_SIZE" ? 2 : Number(code === "INVALID_POINT");
    warnings = [];
  };
  try {
    const input = typeof content === "string" ? content : chunksOf(content);
    for await (const { tree, number } of streamTrees(input, {
      size,
      fileName,
      encoding,
      onWarning,
      onError,
    })) {
      games.push({ ...storedGameOf(studyOfTree(tree, assumedRule)), number, warnings });
      warnings = [];
      if (games.length % GAMES_AN_UPDATE === 0) onProgress(games.length);
    }
  } catch (error) {
    // Such a fault ends the file, but the games before it are whole.
    if (!(error instanceof QueenstoneError)) throw error;
    onError(error);
  }
  return { games, faults, faultCount, misfits };
}

const CHUNK_BYTES = 2 ** 20;

/** Safari cannot iterate over a blob's own stream. */
async function* chunksOf(blob: Blob): AsyncIterable<Uint8Array> {
  for (let start = 0; start < blob.size; start += CHUNK_BYTES) {
    yield new Uint8Array(await blob.slice(start, start + CHUNK_BYTES).arrayBuffer());
  }
}
