// The typed face of assembly/engine. No other file knows the layout of that kernel's memory.

import { QueenstoneError } from "@queenstone/core";
import {
  CELL,
  type Move,
  PASS,
  type Point,
  type Rule,
  type Symmetry,
} from "@queenstone/core/gomoku";
import { hex } from "../generated/engine.js";
import {
  BUCKET,
  CARO,
  CARO_OVERLINE,
  FREESTYLE,
  NOWHERE,
  RENJU,
  STANDARD,
  WALL,
  WEIGHT_COUNT,
} from "../generated/engine-constants.js";
import { hexOfNetwork } from "../generated/engine-weights.js";
import { compile, decode, instantiate } from "../instantiate.js";
import { canonicalSymmetry } from "./orientation.js";
import type { Position } from "./position.js";
import { type SharedTable, SharedTablePort } from "./shared-table.js";
import { NETWORKS_OF_RULE, readWeights } from "./weights.js";

/** The exports of assembly/engine/index.ts, and those that make it a coroutine. */
interface EngineExports {
  readonly memory: WebAssembly.Memory;
  readonly CELLS: WebAssembly.Global;
  readonly WEIGHTS: WebAssembly.Global;
  readonly ROOT_MOVES: WebAssembly.Global;
  readonly PV_TABLE: WebAssembly.Global;
  readonly BUCKET_COPY: WebAssembly.Global;
  readonly ASYNCIFY_STACK: WebAssembly.Global;
  readonly ASYNCIFY_STACK_BYTES: WebAssembly.Global;
  readonly candidates: WebAssembly.Global;
  readonly vcfMove: WebAssembly.Global;
  readonly vctMove: WebAssembly.Global;
  loadWeights(): void;
  setRules(size: number, rule: number): void;
  setUp(colour: number, lastMove: number, moveBefore: number): void;
  sizeTable(bytes: number): number;
  clearTable(): void;
  ageTable(): void;
  shareTable(bytes: number, generation: number, age: number): void;
  unshareTable(): void;
  clearHistory(): void;
  clearCorrections(): void;
  setNoise(seed: number, amount: number): void;
  evaluate(): number;
  resetNodes(): void;
  nodeCount(): number;
  pauseAt(nodes: number): void;
  openRoot(): number;
  facesFour(): number;
  makesFive(point: Point): number;
  isFoul(point: Point): number;
  hopelessMove(): Point;
  play(point: Point): void;
  takeBack(): void;
  forgetVcfs(): void;
  solveVcf(budget: number): number;
  vcfWithin(limit: number): number;
  longestBlock(limit: number): Point;
  solveVct(attackerIsToMove: boolean, exhaustive: boolean): number;
  isRootMovePruned(depth: number, tried: number, gap: number): number;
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

export interface RootMove {
  readonly point: Point;
  /** The policy's logit, times `QUANTIZATION_SCALE`. */
  readonly logit: number;
  /** The other moves lose to a threat on the board, or are far from every stone. */
  readonly candidate: boolean;
  /** Whether it is the only answer to a four, or the middle of an empty board. */
  readonly forced: boolean;
}

export const LEAST_HASH_BYTES: number = 2 ** 16;

const RULE_BITS: Readonly<Record<Rule, number>> = {
  freestyle: FREESTYLE,
  standard: STANDARD,
  renju: RENJU,
  caro: CARO,
  "caro-overline": CARO_OVERLINE,
};

/** Asyncify's record starts with the two ends of the free space that follows it. */
const STACK_HEADER = 8;
/** The kernel takes 32 bits of a seed, so the others are folded in. */
const HIGH_BITS_MIXER = 0x2c1b3c6d;

let shipped: WebAssembly.Module | undefined;

/** One instance of the engine's kernel, with its table. */
export class Kernel {
  readonly exports: EngineExports;
  /** Counts how often the table was emptied. Other threads' entries hold only as long as its own. */
  generation = 0;
  readonly #port = new SharedTablePort();
  readonly #customNetworks: readonly Int16Array[] | undefined;
  #hashBytes = 0;
  #suspended = false;
  #rules = "";
  #noise = "";
  #walls = "";
  #tableIsEmpty = true;
  #symmetry: Symmetry = "identity";

  /** The trainer gives a `build` of its own, whose parameters it can set. */
  constructor(customWeights?: Uint8Array, build?: WebAssembly.Module) {
    this.#customNetworks = customWeights === undefined ? undefined : readWeights(customWeights);
    const alternative = "minimaxPlayer from @queenstone/solver/gomoku";
    shipped ??= compile(hex, alternative);
    const imports = {
      nodes: { pause: (): void => this.#pause() },
      "shared-table": { ...this.#port },
    };
    this.exports = instantiate<EngineExports>(build ?? shipped, alternative, imports);
    this.resize(LEAST_HASH_BYTES);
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
    this.generation++;
    this.exports.clearHistory();
    this.exports.clearCorrections();
  }

  /** The VCT solver's entries mean nothing to a search, so the next one starts with an empty table. */
  lendTable(): void {
    this.#noise = "";
  }

  /** Takes some milliseconds when they change. */
  setRules({ size, rule }: Pick<Position, "size" | "rule">): void {
    if (this.#rules === `${size} ${rule}`) return;
    this.#rules = `${size} ${rule}`;
    this.exports.setRules(size, RULE_BITS[rule]);
    const weights = new Int16Array(this.exports.memory.buffer, this.exports.WEIGHTS.value);
    for (const [colour, index] of NETWORKS_OF_RULE[rule].entries()) {
      weights.set(this.#customNetworks?.[index] ?? shippedNetwork(index), colour * WEIGHT_COUNT);
    }
    this.exports.loadWeights();
    this.forget();
  }

  /** Moves each evaluation by up to `amount` either way, as the seed decides for its position. */
  setNoise(seed: number, amount: number): void {
    this.exports.setNoise(seed ^ Math.imul(seed / 2 ** 32, HIGH_BITS_MIXER), amount);
  }

  /**
   * Prepares a new search. Scores found under other noise or other walls would mislead it.
   *
   * @returns How to turn the position: canonically, or else as the table's positions were turned.
   */
  begin(position: Position, seed: number, noiseAmount: number): Symmetry {
    const [noise, walls] = [`${seed} ${noiseAmount}`, wallsOf(position)];
    this.setRules(position);
    if (noise !== this.#noise || walls !== this.#walls) this.forget();
    // Only stones are in the Zobrist key, so walls that turn another way need an empty table too.
    if (walls !== "" && !hasStones(position)) this.forget();
    if (!hasStones(position)) this.#symmetry = "identity";
    else if (this.#tableIsEmpty) this.#symmetry = canonicalSymmetry(position);
    [this.#noise, this.#walls, this.#tableIsEmpty] = [noise, walls, false];
    this.setNoise(seed, noiseAmount);
    this.unshare();
    this.exports.ageTable();
    this.exports.forgetVcfs();
    this.exports.resetNodes();
    return this.#symmetry;
  }

  /** Lets the search that has just begun use a table together with other threads. */
  share({ words, generation, age }: SharedTable): void {
    const { memory, BUCKET_COPY, shareTable } = this.exports;
    const length = BUCKET / words.BYTES_PER_ELEMENT;
    this.#port.connect(words, new Int32Array(memory.buffer, BUCKET_COPY.value, length));
    shareTable(words.byteLength, generation, age);
  }

  unshare(): void {
    this.#port.connect();
    this.exports.unshareTable();
  }

  /** Makes a position the root, and returns its legal moves: the candidates first, by logit. */
  open(position: Position): RootMove[] {
    const { memory, openRoot, candidates, ROOT_MOVES } = this.exports;
    this.#suspended = false;
    this.setRules(position);
    this.#write(position);
    const words = new Int32Array(memory.buffer, ROOT_MOVES.value, openRoot());
    const count: number = candidates.value;
    words.subarray(0, count).sort().reverse();
    words.subarray(count).sort().reverse();
    const facingFour = count === 1 && this.exports.facesFour() !== 0;
    const moves: RootMove[] = [];
    for (const word of words) {
      const candidate = moves.length < count;
      moves.push({
        point: word & 0xffff,
        logit: word >> 16,
        candidate,
        forced: candidate && facingFour,
      });
    }
    return hasStones(position) ? moves : fromTheMiddle(moves, position.size);
  }

  /** Leaves no root open. */
  makesFive(position: Position, point: Point): boolean {
    this.#write(position);
    return this.exports.makesFive(point) !== 0;
  }

  /** Whether a move at the current position makes five, or is a foul. */
  endsGame(point: Point): boolean {
    return this.exports.makesFive(point) !== 0 || this.exports.isFoul(point) !== 0;
  }

  /** What a defender plays whom no move saves. It is `PASS` only if every point is a foul. */
  hopelessMove(): Move {
    const point = this.exports.hopelessMove();
    return point === NOWHERE ? PASS : point;
  }

  /** Whether the last call paused before it had a result. Ask once after each call that may. */
  hasPaused(): boolean {
    if (this.#suspended) this.exports.asyncify_stop_unwind();
    return this.#suspended;
  }

  /** Makes the same call, when it is repeated, go on from its pause. */
  resume(): void {
    this.exports.asyncify_start_rewind(this.exports.ASYNCIFY_STACK.value);
  }

  /** Makes a call that may pause, and yields whenever it does. */
  *resumable(call: () => number): Generator<void, number> {
    for (let result = call(); ; result = call()) {
      if (!this.hasPaused()) return result;
      yield;
      this.resume();
    }
  }

  /** The principal variation of the move that was searched last. */
  line(): Point[] {
    const line = new Uint16Array(this.exports.memory.buffer, this.exports.PV_TABLE.value);
    return [...line.subarray(1, 1 + line[0]!)];
  }

  #write({ cells, toMove, recent = [] }: Position): void {
    const { memory, CELLS, setUp } = this.exports;
    const pointOf = (move: Point = PASS): Point => (move === PASS ? NOWHERE : move);
    new Uint8Array(memory.buffer).set(cells, CELLS.value);
    setUp(toMove === "black" ? 0 : 1, pointOf(recent.at(-1)), pointOf(recent.at(-2)));
  }

  /** The search calls this to be suspended, and once more when it has been resumed. */
  #pause(): void {
    const { exports } = this;
    this.#suspended = !this.#suspended;
    if (this.#suspended) {
      const stack: number = exports.ASYNCIFY_STACK.value;
      const ends = [stack + STACK_HEADER, stack + exports.ASYNCIFY_STACK_BYTES.value];
      new Int32Array(exports.memory.buffer, stack, ends.length).set(ends);
      exports.asyncify_start_unwind(stack);
    } else {
      exports.asyncify_stop_rewind();
    }
  }
}

const shippedNetworks: Int16Array[] = [];

/** Decoding takes milliseconds, so it waits until a rule needs the network. */
function shippedNetwork(index: number): Int16Array {
  shippedNetworks[index] ??= new Int16Array(decode(hexOfNetwork(index)).buffer);
  return shippedNetworks[index];
}

/** The Zobrist key covers only the stones, so the table does not tell walls apart. */
function wallsOf({ cells }: Position): string {
  return cells.includes(WALL) ? cells.map((cell) => Number(cell === WALL)).join("") : "";
}

function hasStones({ cells }: Position): boolean {
  return cells.includes(CELL.black) || cells.includes(CELL.white);
}

/** The policy knows only shapes, of which an empty board has none. */
function fromTheMiddle(moves: readonly RootMove[], size: number): RootMove[] {
  const last = Math.max(...moves.map(({ point }) => point));
  const [x, y] = [((last % size) + 1) >> 1, (Math.floor(last / size) + 1) >> 1];
  return moves
    .map(({ point }) => {
      const distance = ((point % size) - x) ** 2 + (Math.floor(point / size) - y) ** 2;
      return { point, logit: -distance, candidate: distance === 0, forced: distance === 0 };
    })
    .sort((a, b) => b.logit - a.logit);
}
