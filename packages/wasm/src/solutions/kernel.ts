// The typed face of assembly/queens/listing.ts, in its builds for narrow and for wide boards.

import { BATCH_SOLUTIONS, hex as narrowKernel, PREFIXES } from "../generated/queens-listing.js";
import { hex as wideKernel } from "../generated/queens-listing-wide.js";
import { compile, instantiate } from "../instantiate.js";
import type { PartialBoard } from "./partial-board.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly ROWS: WebAssembly.Global;
  readonly BATCH: WebAssembly.Global;
  readonly TALLIES: WebAssembly.Global;
  complete(rows: number, recording: boolean): number;
  clearKeys(rows: number, columns: number): void;
  sortKeys(first: number, end: number): void;
  listEmptyBoard(n: number, unique: boolean, tallying: boolean): void;
  gatherColumn(first: number, column: number): number;
  unpack(n: number, first: number, count: number, backwards: boolean): void;
  keepFundamental(n: number, count: number): number;
}

interface Build {
  readonly hex: string;
  module?: WebAssembly.Module;
  /** An instance that nobody is using. */
  spare?: Exports;
}

/** The widest board of the narrow build, which has eight lanes instead of four. */
export const MAX_NARROW_SIZE = 16;
/** Memory cannot shrink, so a larger instance is left to the garbage collector. */
const MOST_SPARE_BYTES = 16 * 2 ** 20;
/** What the error suggests in a runtime that cannot run these kernels. */
export const LISTER_WITHOUT_WASM = 'the TypeScript implementation "bitboard"';

const NARROW: Build = { hex: narrowKernel };
const WIDE: Build = { hex: wideKernel };

/** A listing keeps its keys in the kernel's memory while it pauses, so each has its own instance. */
export class ListingKernel {
  readonly #n: number;
  readonly #build: Build;
  readonly #exports: Exports;
  #rows: Int32Array = new Int32Array(0);

  constructor(n: number) {
    const build = n <= MAX_NARROW_SIZE ? NARROW : WIDE;
    build.module ??= compile(build.hex, LISTER_WITHOUT_WASM);
    this.#n = n;
    this.#build = build;
    this.#exports = build.spare ?? instantiate<Exports>(build.module, LISTER_WITHOUT_WASM);
    build.spare = undefined;
  }

  /** Lets the next listing use the instance. This object must not be used again. */
  release(): void {
    const { byteLength } = this.#exports.memory.buffer;
    if (byteLength <= MOST_SPARE_BYTES) this.#build.spare = this.#exports;
  }

  /** Counts a board's solutions. With `recording`, it also adds their keys to the list. */
  complete(board: PartialBoard, recording = false): number {
    this.#setRows(board.squares);
    return this.#exports.complete(board.freeRows, recording);
  }

  /** Replaces the list of keys with a part's solutions, in order, and returns how many there are. */
  listPart(part: PartialBoard): number {
    this.#exports.clearKeys(part.freeRows, part.freeColumns);
    const count = this.complete(part, true);
    this.#exports.sortKeys(0, count);
    return count;
  }

  /**
   * Replaces the list of keys with the first half of an empty board's solutions, or with its
   * fundamental ones. They are grouped by the top queen's column, but not yet sorted. Returns where
   * each group ends.
   */
  listEmptyBoard(unique: boolean): number[] {
    this.#exports.listEmptyBoard(this.#n, unique, false);
    const ends: number[] = [];
    for (let column = 0; 2 * column < this.#n; column++) {
      ends.push(this.#exports.gatherColumn(ends.at(-1) ?? 0, column));
    }
    return ends;
  }

  /**
   * Counts an empty board's solutions, or its fundamental ones, by their *prefix*: the top queen's
   * column times 16, plus the second queen's.
   */
  tallyEmptyBoard(unique: boolean): Uint32Array {
    this.#exports.listEmptyBoard(this.#n, unique, true);
    const { memory, TALLIES } = this.#exports;
    const tallies = new Uint32Array(memory.buffer, TALLIES.value, PREFIXES);
    const lastColumns = (this.#n - 1) * 0x11;
    return tallies.map(
      (tally, prefix) => tally + (unique ? 0 : (tallies[lastColumns - prefix] ?? 0)),
    );
  }

  sort(first: number, end: number): void {
    this.#exports.sortKeys(first, end);
  }

  /**
   * Yields the keys from `first` up to `end` as batches, each of which overwrites the last. If they are
   * `filtered`, they keep only the fundamental solutions, and may be empty.
   */
  *batches(first: number, end: number, filtered = false): IterableIterator<Uint8Array> {
    for (let at = first; at < end; at += BATCH_SOLUTIONS) {
      const count = Math.min(BATCH_SOLUTIONS, end - at);
      this.#exports.unpack(this.#n, at, count, false);
      yield this.#batchOf(filtered ? this.#exports.keepFundamental(this.#n, count) : count);
    }
  }

  /** Yields the mirror images of the keys from `first` up to `end`, the last one first. */
  *mirroredBatches(first: number, end: number): IterableIterator<Uint8Array> {
    for (let at = end; at > first; at -= BATCH_SOLUTIONS) {
      const count = Math.min(BATCH_SOLUTIONS, at - first);
      this.#exports.unpack(this.#n, at - 1, count, true);
      yield this.#batchOf(count);
    }
  }

  #batchOf(count: number): Uint8Array {
    const { memory, BATCH } = this.#exports;
    return new Uint8Array(memory.buffer, BATCH.value, count * this.#n);
  }

  #setRows(squares: readonly number[]): void {
    // A view loses its length when the memory grows.
    if (this.#rows.length === 0) {
      this.#rows = new Int32Array(this.#exports.memory.buffer, this.#exports.ROWS.value, this.#n);
    }
    for (let row = 0; row < squares.length; row++) this.#rows[row] = squares[row]!;
  }
}
