import { QueenstoneError } from "@queenstone/core";
import { CELL, type Point } from "@queenstone/core/gomoku";
import { base64 } from "../generated/engine.js";
import { base64 as base64Weights } from "../generated/engine-weights.js";
import { compile, decode } from "../instantiate.js";
import { type Position, type PositionKernel, RULE_BITS, writePosition } from "./position.js";

/** The exports of assembly/engine/index.ts, and those that make it a coroutine. */
export interface EngineExports extends PositionKernel {
  readonly WEIGHTS: WebAssembly.Global;
  readonly ROOT_MOVES: WebAssembly.Global;
  readonly PRINCIPAL_LINE: WebAssembly.Global;
  readonly SUSPENDED: WebAssembly.Global;
  readonly SUSPENDED_BYTES: WebAssembly.Global;
  readonly candidates: WebAssembly.Global;
  arrangeWeights(): void;
  sizeTable(bytes: number): number;
  clearTable(): void;
  ageTable(): void;
  forgetMoves(): void;
  setNoise(seed: number, amount: number): void;
  evaluate(): number;
  resetNodes(): void;
  nodeCount(): number;
  pauseAt(nodes: number): void;
  openRoot(): number;
  facesFour(): number;
  makesFive(point: Point): number;
  isRootMoveTooLate(depth: number, tried: number, gap: number): number;
  searchRootMove(...move: MoveSearch): number;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

type MoveSearch = [
  point: Point,
  depth: number,
  tried: number,
  gap: number,
  alpha: number,
  beta: number,
];

export interface RankedMove {
  readonly point: Point;
  /** The policy's logit, in 256ths. */
  readonly merit: number;
  /** The other moves lose to a threat on the board, or are far from every stone. */
  readonly candidate: boolean;
  /** Whether it is the only answer to a four, or the middle of an empty board. */
  readonly forced: boolean;
}

export interface KernelOptions {
  readonly hashBytes: number;
  /** For the tuner: other weights than the shipped ones, or another build. */
  readonly weights?: Uint8Array;
  readonly module?: WebAssembly.Module;
}

/** A misjudgement of up to `amount` either way, which the seed fixes for each position. */
export interface Noise {
  readonly seed: number;
  readonly amount: number;
}

/** Asyncify's record starts with the two ends of the free space that follows it. */
const STACK_HEADER = 8;
/** The kernel takes 32 bits of a seed, so the others are folded in. */
const HIGH_BITS_MIXER = 0x2c1b3c6d;

let shipped: WebAssembly.Module | undefined;

/** One instance of the engine's kernel, with its table. */
export class Kernel {
  readonly exports: EngineExports;
  #hashBytes = 0;
  #suspended = false;
  #rules = "";
  #noise = "";
  #tableIsEmpty = true;

  constructor({ hashBytes, weights = decode(base64Weights), module }: KernelOptions) {
    shipped ??= compile(base64, "minimaxPlayer from @queenstone/solver/gomoku");
    const imports = { nodes: { pause: (): void => this.#pause() } };
    const { exports } = new WebAssembly.Instance(module ?? shipped, imports);
    this.exports = exports as unknown as EngineExports;
    this.resize(hashBytes);
    new Uint8Array(this.exports.memory.buffer).set(weights, this.exports.WEIGHTS.value);
    this.exports.arrangeWeights();
  }

  /** A new size empties the table. Memory is reused, so two tables are never held at once. */
  resize(hashBytes: number): void {
    if (hashBytes === this.#hashBytes) return;
    this.forget();
    if (!this.exports.sizeTable(hashBytes)) {
      throw new QueenstoneError("INVALID_OPTION", `no memory for a hash of ${hashBytes >> 20} MB`);
    }
    this.#hashBytes = hashBytes;
  }

  /** Drops what earlier searches have learnt. */
  forget(): void {
    if (!this.#tableIsEmpty) this.exports.clearTable();
    this.#tableIsEmpty = true;
    this.exports.forgetMoves();
  }

  /** Takes some milliseconds when they change. */
  setRules({ size, rule }: Pick<Position, "size" | "rule">): void {
    if (this.#rules === `${size} ${rule}`) return;
    this.#rules = `${size} ${rule}`;
    this.exports.setRules(size, RULE_BITS[rule]);
    this.forget();
  }

  /** Prepares a new search. Scores found under other noise would mislead it. */
  begin(position: Position, { seed, amount }: Noise): void {
    const noise = `${seed} ${amount}`;
    this.setRules(position);
    if (noise !== this.#noise) this.forget();
    [this.#noise, this.#tableIsEmpty] = [noise, false];
    this.exports.setNoise(seed ^ Math.imul(seed / 2 ** 32, HIGH_BITS_MIXER), amount);
    this.exports.ageTable();
    this.exports.resetNodes();
  }

  /** Makes a position the root, and returns its legal moves: the candidates first, by merit. */
  open(position: Position): RankedMove[] {
    const { memory, openRoot, candidates, ROOT_MOVES } = this.exports;
    this.#suspended = false;
    this.setRules(position);
    writePosition(this.exports, position);
    const words = new Int32Array(memory.buffer, ROOT_MOVES.value, openRoot());
    const count: number = candidates.value;
    words.subarray(0, count).sort().reverse();
    words.subarray(count).sort().reverse();
    const facingFour = count === 1 && this.exports.facesFour() !== 0;
    const moves: RankedMove[] = [];
    for (const word of words) {
      const candidate = moves.length < count;
      moves.push({
        point: word & 0xffff,
        merit: word >> 16,
        candidate,
        forced: candidate && facingFour,
      });
    }
    return hasStones(position) ? moves : fromTheMiddle(moves, position.size);
  }

  /** Leaves no root open. */
  makesFive(position: Position, point: Point): boolean {
    writePosition(this.exports, position);
    return this.exports.makesFive(point) !== 0;
  }

  /** A root move's score, or nothing if the search has paused. The same call then resumes it. */
  searchMove(...move: MoveSearch): number | undefined {
    const { exports } = this;
    if (this.#suspended) exports.asyncify_start_rewind(exports.SUSPENDED.value);
    const score = exports.searchRootMove(...move);
    if (!this.#suspended) return score;
    exports.asyncify_stop_unwind();
    return undefined;
  }

  /** The line of the move that was searched last. */
  line(): Point[] {
    const line = new Uint16Array(this.exports.memory.buffer, this.exports.PRINCIPAL_LINE.value);
    return [...line.subarray(1, 1 + line[0]!)];
  }

  /** The search calls this to be suspended, and once more when it has been resumed. */
  #pause(): void {
    const { exports } = this;
    this.#suspended = !this.#suspended;
    if (this.#suspended) {
      const stack: number = exports.SUSPENDED.value;
      const ends = [stack + STACK_HEADER, stack + exports.SUSPENDED_BYTES.value];
      new Int32Array(exports.memory.buffer, stack, ends.length).set(ends);
      exports.asyncify_start_unwind(stack);
    } else {
      exports.asyncify_stop_rewind();
    }
  }
}

function hasStones({ cells }: Position): boolean {
  return cells.includes(CELL.black) || cells.includes(CELL.white);
}

/** The policy knows only shapes, of which an empty board has none. */
function fromTheMiddle(moves: readonly RankedMove[], size: number): RankedMove[] {
  const last = Math.max(...moves.map(({ point }) => point));
  const [x, y] = [((last % size) + 1) >> 1, (Math.floor(last / size) + 1) >> 1];
  return moves
    .map(({ point }) => {
      const distance = ((point % size) - x) ** 2 + (Math.floor(point / size) - y) ** 2;
      return { point, merit: -distance, candidate: distance === 0, forced: distance === 0 };
    })
    .sort((a, b) => b.merit - a.merit);
}
