// The host's half of assembly/engine/shared-table.ts, which also explains why no lock is needed.

import { BUCKET, ENTRY } from "../generated/engine-constants.js";

/** The transposition table that the threads of a search share, as one search sees it. */
export interface SharedTable {
  readonly words: Int32Array;
  /** Entries that were stored under another generation are not found. */
  readonly generation: number;
  /** The number of the search. The entries of earlier ones are replaced sooner. */
  readonly age: number;
}

const WORD = Int32Array.BYTES_PER_ELEMENT;

/** Copies entries between a shared table and one kernel's memory. */
export class SharedTablePort {
  #table: Int32Array | undefined;
  #copy: Int32Array | undefined;
  #start = 0;

  /** `copy` is the kernel's `BUCKET_COPY`. With no arguments, it lets go of the table. */
  connect(table?: Int32Array, copy?: Int32Array): void {
    this.#table = table;
    this.#copy = copy;
  }

  readonly readBucket = (bucket: number): void => {
    const table = this.#table!;
    const copy = this.#copy!;
    const start = bucket * (BUCKET / WORD);
    for (let word = 0; word < BUCKET / WORD; word++) copy[word] = table[start + word]!;
    this.#start = start;
  };

  readonly writeEntry = (offset: number): void => {
    const table = this.#table!;
    const copy = this.#copy!;
    const end = (offset + ENTRY) / WORD;
    for (let word = offset / WORD; word < end; word++) table[this.#start + word] = copy[word]!;
  };
}
