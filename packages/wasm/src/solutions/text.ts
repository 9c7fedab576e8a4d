// The typed face of assembly/queens/text.ts. A listing may be gigabytes long, so its text is made as
// bytes, a batch at a time, with no strings.

import {
  hex,
  MAX_PIECE_BYTES,
  MAX_ROWS,
  PIECE_BYTES,
  TEXT_SOLUTIONS,
} from "../generated/queens-text.js";
import { compile, instantiate } from "../instantiate.js";
import { LISTER_WITHOUT_WASM } from "./kernel.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly PIECES: WebAssembly.Global;
  readonly COLUMNS: WebAssembly.Global;
  readonly TEXT: WebAssembly.Global;
  format(n: number, count: number, number: number, longest: number): number;
}

/** The pieces of a solution's text. None may be longer than 64 bytes. */
export interface TextLayout {
  readonly start: string;
  /** If there is one, the solution's number stands between `start` and this. */
  readonly afterNumber?: string;
  /** For each column, the text of a queen in any row but the last. */
  readonly queens: readonly string[];
  readonly lastQueens: readonly string[];
}

/**
 * Returns a function that yields the UTF-8 text of a batch whose first solution has this `number`.
 * Each text is overwritten by the next.
 */
export function batchFormatter({
  start,
  afterNumber,
  queens,
  lastQueens,
}: TextLayout): (batch: Uint8Array, number: number) => Iterable<Uint8Array> {
  const kernel = instantiate<Exports>(compile(hex, LISTER_WITHOUT_WASM), LISTER_WITHOUT_WASM);
  const bytes = new Uint8Array(kernel.memory.buffer);
  const encoder = new TextEncoder();
  const setPiece = (index: number, text: string): number => {
    const at = kernel.PIECES.value + index * PIECE_BYTES;
    const { written } = encoder.encodeInto(text, bytes.subarray(at, at + MAX_PIECE_BYTES));
    bytes[at + MAX_PIECE_BYTES] = written;
    return written;
  };
  const longest = Math.max(...queens.map((text, column) => setPiece(column, text)));
  for (const [column, text] of lastQueens.entries()) setPiece(MAX_ROWS + column, text);
  setPiece(2 * MAX_ROWS, start);
  setPiece(2 * MAX_ROWS + 1, afterNumber ?? "");

  const n = queens.length;
  return function* (batch, number) {
    for (let first = 0; first * n < batch.length; first += TEXT_SOLUTIONS) {
      const columns = batch.subarray(first * n, (first + TEXT_SOLUTIONS) * n);
      bytes.set(columns, kernel.COLUMNS.value);
      const firstNumber = afterNumber === undefined ? 0 : number + first;
      const length = kernel.format(n, columns.length / n, firstNumber, longest);
      yield bytes.subarray(kernel.TEXT.value, kernel.TEXT.value + length);
    }
  };
}
