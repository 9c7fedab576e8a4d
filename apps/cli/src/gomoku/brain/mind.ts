import { CELL, formatMove, PASS, type Point, type Rule } from "@queenstone/core/gomoku";
import type { Analysis } from "@queenstone/wasm/engine";
import {
  checkLimits,
  evenOpening,
  Kernel,
  type Position,
  runInSlices,
  Search,
} from "@queenstone/wasm/internal";
import { limitsFor } from "./clock.js";
import { Refusal } from "./refusal.js";
import { hashBytesFor, type Info } from "./settings.js";

/** A request for a move, as the clock sees it. */
export interface Turn {
  readonly info: Info;
  /** On the clock of `performance.now`. */
  readonly since: number;
  readonly signal: AbortSignal;
}

const AGAINST_A_PERSON = 0;
const OPENING = { stones: 3, nodes: 20_000, evenWithin: 25 };
/** The search for an opening cannot be interrupted, so it is kept short. */
const OPENING_MS = 150;

/** The engine behind the protocol, which remembers its searches until the game changes. */
export class Mind {
  #kernel: Kernel | undefined;
  #seed = 0;

  newGame(): void {
    this.#kernel?.forget();
    this.#seed = roll(2 ** 32);
  }

  /** `point` is empty even if every empty point is a foul, since the protocol has no pass. */
  async think(position: Position, turn: Turn): Promise<{ point: Point } & Analysis> {
    const { info, since, signal } = turn;
    const anyPoint = position.cells.indexOf(CELL.empty);
    if (anyPoint < 0) throw new Refusal("the board is full");
    const kernel = this.#kernelFor(info);
    // A person must not be able to win the same game again and again.
    const seed = info.seed ?? (info.game_type === AGAINST_A_PERSON ? this.#seed : undefined);
    const limits = checkLimits({ ...limitsFor(info, performance.now() - since), seed });
    const analysis = await runInSlices(
      new Search(kernel, position, { ...limits, playing: true }),
      signal,
    );
    return { ...analysis, point: analysis.best === PASS ? anyPoint : analysis.best };
  }

  /** Three stones that leave Swap2's chooser little to gain. */
  opening(size: number, rule: Rule, { info, since }: Turn): Point[] {
    const ms = Math.min(OPENING_MS, limitsFor(info, performance.now() - since).timeMs! / 3);
    const end = performance.now() + ms;
    const nodes = Math.ceil((OPENING.nodes * (ms + 1)) / OPENING_MS);
    const giveUp = (): boolean => performance.now() >= end;
    const options = { ...OPENING, size, rule, nodes, dice: roll, giveUp };
    return evenOpening(this.#kernelFor(info), options);
  }

  #kernelFor(info: Info): Kernel {
    const hashBytes = hashBytesFor(info);
    this.#kernel ??= new Kernel({ hashBytes });
    this.#kernel.resize(hashBytes);
    return this.#kernel;
  }
}

/** A line for the manager's log. */
export function describeSearch(analysis: Analysis, { size, rule }: Position): string {
  const { depth, score, winIn, nodes, ms, pv } = analysis;
  const verdict =
    winIn === null ? `score ${score}` : `${winIn > 0 ? "win" : "loss"} in ${Math.abs(winIn)}`;
  const line = pv.map((move) => formatMove(move, size)).join(" ");
  return `${rule} depth ${depth} ${verdict} nodes ${nodes} ms ${Math.round(ms)} line ${line}`;
}

/** Not from node:crypto, whose loading the first move would pay for. */
function roll(sides: number): number {
  return Math.floor(Math.random() * sides);
}
