import type { Implementation } from "./implementations.js";
import type { Share } from "./shares.js";

/** Every `of`-th unit, starting with the `index`-th. Both count from 1. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

export const WHOLE: Shard = { index: 1, of: 1 };

export interface Progress {
  /** Units finished, out of `units`. They come in mixed order, so time is about proportional. */
  readonly done: number;
  readonly units: number;
  /** How many of `done` were finished before this call. */
  readonly resumed: number;
}

/** Which count a ledger is of. `units` is the whole plan's number. */
export interface Subject {
  readonly n: number;
  readonly impl: Implementation;
  readonly scheme: string;
  readonly units: number;
  readonly shard: Shard;
}

export function sizeOfShard(units: number, { index, of }: Shard): number {
  return Math.max(0, Math.ceil((units - index + 1) / of));
}

export function unitsOfShard(units: number, shard: Shard): number[] {
  return Array.from(
    { length: sizeOfShard(units, shard) },
    (_, i) => shard.index - 1 + i * shard.of,
  );
}

/** The finished units of a shard, and the solutions in just those. The two only ever change together. */
export class Ledger {
  readonly subject: Subject;
  /** A bit for each of the shard's units, lowest first. */
  readonly marks: Uint8Array;
  /** How many units the shard has. */
  readonly size: number;
  #total: bigint;
  #done: number;

  constructor(subject: Subject, marks?: Uint8Array, total = 0n) {
    this.subject = subject;
    this.size = sizeOfShard(subject.units, subject.shard);
    this.marks = marks ?? new Uint8Array(Math.ceil(this.size / 8));
    this.#total = total;
    this.#done = marks ? this.size - this.pending().length : 0;
  }

  get total(): bigint {
    return this.#total;
  }

  get done(): number {
    return this.#done;
  }

  get complete(): boolean {
    return this.#done === this.size;
  }

  /** `unit` must be one of the shard's. */
  has(unit: number): boolean {
    const place = this.#placeOf(unit);
    return (this.marks[place >> 3]! & (1 << (place & 7))) !== 0;
  }

  pending(): number[] {
    return unitsOfShard(this.subject.units, this.subject.shard).filter((unit) => !this.has(unit));
  }

  add({ units, total }: Share): void {
    for (const unit of units) {
      const place = this.#placeOf(unit);
      this.marks[place >> 3]! |= 1 << (place & 7);
    }
    this.#done += units.length;
    this.#total += total;
  }

  #placeOf(unit: number): number {
    return Math.floor(unit / this.subject.shard.of);
  }
}
