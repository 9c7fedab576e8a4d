import type { Ledger, Progress } from "./ledger.js";
import type { Share } from "./shares.js";

/** Enters one call's shares in the ledger, from whichever thread they come. */
export class Tally {
  /** Settles when all units are in, or with the first failure. */
  readonly finished: Promise<void>;
  readonly #ledger: Ledger;
  readonly #resumed: number;
  readonly #onProgress: ((progress: Progress) => void) | undefined;
  #resolve!: () => void;
  #reject!: (reason: unknown) => void;
  #settled = false;

  constructor(ledger: Ledger, onProgress?: (progress: Progress) => void) {
    this.#ledger = ledger;
    this.#resumed = ledger.done;
    this.#onProgress = onProgress;
    this.finished = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    // A failure may come before anyone waits for the end.
    this.finished.catch(() => {});
    this.add({ units: [], total: 0n });
  }

  get settled(): boolean {
    return this.#settled;
  }

  /** Of this call's work, from 0 to 1. */
  get fraction(): number {
    return (this.#ledger.done - this.#resumed) / (this.#ledger.size - this.#resumed);
  }

  add(share: Share): void {
    if (this.#settled) return;
    this.#ledger.add(share);
    const { done, size: units, complete } = this.#ledger;
    try {
      if (share.units.length > 0) this.#onProgress?.({ done, units, resumed: this.#resumed });
    } catch (error) {
      this.fail(error);
    }
    if (!complete) return;
    this.#settled = true;
    this.#resolve();
  }

  fail(reason: unknown): void {
    this.#settled = true;
    this.#reject(reason);
  }
}
