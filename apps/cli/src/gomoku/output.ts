// Where a converted or reviewed file goes. A failure on the way must leave nothing that looks like a whole file.

import { statSync } from "node:fs";
import { QueenstoneError } from "@queenstone/core";
import { describeFileError, Failure, printable, replaceFileFrom } from "@queenstone/terminal";
import { write } from "../output.js";

/** A part of a file. A text ends with a whole line. */
export type Piece = string | Uint8Array;

/** Standard output cannot be taken back, so this much is held until the end. */
const HELD_BYTES = 64 * 2 ** 20;

export async function printWhole(pieces: AsyncIterable<Piece>): Promise<void> {
  const held: Uint8Array[] = [];
  let bytes = 0;
  let hasBegun = false;
  async function release(): Promise<void> {
    hasBegun = true;
    for (const piece of held.splice(0)) await write(process.stdout, piece);
  }
  try {
    for await (const piece of pieces) {
      if (bytes > HELD_BYTES) await release();
      held.push(Buffer.from(process.stdout.isTTY ? forTerminal(piece) : piece));
      bytes += held.at(-1)!.length;
    }
  } catch (error) {
    if (!hasBegun || !isRefusal(error)) throw error;
    throw new Failure(`${error.message}; the output is incomplete`);
  }
  await release();
}

export async function saveWhole(
  path: string,
  pieces: AsyncIterable<Piece>,
  force = false,
): Promise<void> {
  if (path === "") throw new Failure("--out needs a file's name");
  function checkPath(): void {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Failure(`cannot write ${path}: it is a folder`);
    if (existing?.isFile() && !force) throw new Failure(`${path} exists; --force replaces it`);
  }
  async function* checkedPieces(): AsyncIterable<Piece> {
    yield* pieces;
    // Somebody may have made the file while the pieces were being worked out.
    checkPath();
  }
  try {
    checkPath();
    await replaceFileFrom(path, checkedPieces());
  } catch (error) {
    if (!(error instanceof Error && "errno" in error)) throw error;
    throw new Failure(`cannot write ${path}: ${describeFileError(error)}`);
  }
}

/** A terminal would obey the control characters in a name or a comment. */
function forTerminal(piece: Piece): string {
  if (typeof piece === "string") return piece.split("\n").map(printable).join("\n");
  throw new Failure("this format is binary, and a terminal cannot show it; name a file with --out");
}

function isRefusal(error: unknown): error is Error {
  return error instanceof Failure || error instanceof QueenstoneError;
}
