import type { Share } from "./shares.js";

export interface Progress {
  /** Units finished, out of `units`. They come in mixed order, so time is about proportional. */
  readonly done: number;
  readonly units: number;
}

/** Adds up the shares of one count, from whichever thread they come. */
export class Tally {
  /** Settles when all units are in, or with the first failure. */
  readonly total: Promise<bigint>;
  readonly #units: number;
  readonly #onProgress: ((progress: Progress) => void) | undefined;
  #resolve!: (total: bigint) => void;
  #reject!: (reason: unknown) => void;
  #done = 0;
  #sum = 0n;
  #settled = false;

  constructor(units: number, onProgress?: (progress: Progress) => void) {
    this.#units = units;
    this.#onProgress = onProgress;
    this.total = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    // A failure may come before anyone waits for the total.
    this.total.catch(() => {});
  }

  get settled(): boolean {
    return this.#settled;
  }

  /** From 0 to 1. */
  get fraction(): number {
    return this.#done / this.#units;
  }

  add(share: Share): void {
    if (this.#settled) return;
    this.#done += share.units;
    this.#sum += share.total;
    try {
      if (share.units > 0) this.#onProgress?.({ done: this.#done, units: this.#units });
    } catch (error) {
      this.fail(error);
    }
    if (this.#done < this.#units) return;
    this.#settled = true;
    this.#resolve(this.#sum);
  }

  fail(reason: unknown): void {
    this.#settled = true;
    this.#reject(reason);
  }
}
