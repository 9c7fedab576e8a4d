// What a helper thread and the main thread tell each other during one search. It goes through shared
// memory, since both are too busy to receive messages, and neither ever waits for the other.

import { MAX_PLY } from "../generated/engine-constants.js";
import type { LeadingLine } from "./iterative-deepening.js";

const STATE = { open: 0, writing: 1, closed: 2 };
/** The places of the 32-bit words. The first two are the count of nodes. */
const AT = { state: 2, mainDepth: 3, halfDepths: 4, score: 5, length: 6, pv: 7 };
const BYTES = Int32Array.BYTES_PER_ELEMENT * (AT.pv + MAX_PLY + 1);

/** Each search has new ones, so a helper that is late cannot disturb the next. */
export class HelperReport {
  readonly buffer: SharedArrayBuffer;
  readonly #nodes: BigInt64Array;
  readonly #words: Int32Array;

  constructor(buffer: SharedArrayBuffer = new SharedArrayBuffer(BYTES)) {
    this.buffer = buffer;
    this.#nodes = new BigInt64Array(buffer, 0, 1);
    this.#words = new Int32Array(buffer);
  }

  get nodes(): number {
    return Number(Atomics.load(this.#nodes, 0));
  }

  set nodes(count: number) {
    Atomics.store(this.#nodes, 0, BigInt(count));
  }

  /** The last depth that the main thread has finished. */
  get mainDepth(): number {
    return Atomics.load(this.#words, AT.mainDepth);
  }

  set mainDepth(depth: number) {
    Atomics.store(this.#words, AT.mainDepth, depth);
  }

  get isClosed(): boolean {
    return Atomics.load(this.#words, AT.state) === STATE.closed;
  }

  write({ depth, score, pv }: LeadingLine): void {
    const words = this.#words;
    if (Atomics.compareExchange(words, AT.state, STATE.open, STATE.writing) !== STATE.open) return;
    const line = pv.slice(0, words.length - AT.pv);
    words.set([2 * depth, score, line.length, ...line], AT.halfDepths);
    Atomics.compareExchange(words, AT.state, STATE.writing, STATE.open);
  }

  /** Tells the helper to stop. It returns the helper's last line, unless that is half written. */
  close(): LeadingLine | undefined {
    const words = this.#words;
    if (Atomics.exchange(words, AT.state, STATE.closed) !== STATE.open) return undefined;
    const pv = [...words.subarray(AT.pv, AT.pv + words[AT.length]!)];
    const depth = words[AT.halfDepths]! / 2;
    return pv.length > 0 ? { depth, score: words[AT.score]!, pv } : undefined;
  }
}
