// What a helper thread and the main thread tell each other during one search. It goes through shared
// memory, since both are too busy to receive messages, and neither ever waits for the other.

import { MAX_SIZE } from "@queenstone/core/gomoku";
import { MAX_PLY } from "../generated/engine-constants.js";
import type { LeadingLine } from "./iterative-deepening.js";

const STATE = { open: 0, writing: 1, closed: 2 };
/** The places of the 32-bit words. The first two are the count of nodes. */
const AT = {
  state: 2,
  mainDepth: 3,
  depth: 4,
  rank: 5,
  score: 6,
  length: 7,
  refuted: 8,
  points: 9,
};
/** The points are those of the line, and then the refuted moves. */
const BYTES = Int32Array.BYTES_PER_ELEMENT * (AT.points + MAX_PLY + 1 + MAX_SIZE ** 2);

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

  write({ depth, rank, score, pv, refuted }: LeadingLine): void {
    const words = this.#words;
    if (Atomics.compareExchange(words, AT.state, STATE.open, STATE.writing) !== STATE.open) return;
    const line = pv.slice(0, MAX_PLY + 1);
    words.set([depth, rank, score, line.length, refuted.length, ...line, ...refuted], AT.depth);
    Atomics.compareExchange(words, AT.state, STATE.writing, STATE.open);
  }

  /** Tells the helper to stop. It returns the helper's last line, unless that is half written. */
  close(): LeadingLine | undefined {
    const words = this.#words;
    if (Atomics.exchange(words, AT.state, STATE.closed) !== STATE.open) return undefined;
    const end = AT.points + words[AT.length]!;
    if (end === AT.points) return undefined;
    return {
      depth: words[AT.depth]!,
      rank: words[AT.rank]!,
      score: words[AT.score]!,
      pv: [...words.subarray(AT.points, end)],
      refuted: [...words.subarray(end, end + words[AT.refuted]!)],
    };
  }
}
