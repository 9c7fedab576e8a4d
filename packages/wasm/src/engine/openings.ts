import { CELL, PASS, type Point, type Rule } from "@queenstone/core/gomoku";
import type { Dice } from "@queenstone/core/internal";
import type { Kernel } from "./kernel.js";
import { checkLimits } from "./limits.js";
import type { Position } from "./position.js";
import { runToEnd } from "./running.js";
import { Search } from "./search.js";

export interface OpeningOptions {
  readonly size: number;
  readonly rule: Rule;
  /** Eight at most, so that there can be no five. */
  readonly stones: number;
  readonly dice: Dice;
  /** The search that must find an opening even, and how near to 0 it must score. */
  readonly nodes: number;
  readonly evenWithin: number;
  /** When this says so, the most even so far will do. It is asked after each try. */
  readonly giveUp: (tries: number) => boolean;
}

/** The stones lie within so many points of a centre. */
const SPREADS = [2, 3, 3, 4];
/** A glance with this share of the nodes, and twice the tolerance, weeds most tries out. */
const GLANCE = 0.1;

/** Random moves, after which neither side is far ahead. */
export function evenOpening(kernel: Kernel, options: OpeningOptions): Point[] {
  const { nodes, evenWithin, giveUp } = options;
  let best = { moves: [] as Point[], lead: Infinity };
  for (let tries = 1; ; tries++) {
    const moves = scatteredStones(kernel, options);
    const leadAfter = (share: number): number => {
      const limits = checkLimits({ nodes: Math.ceil(nodes * share) });
      return Math.abs(runToEnd(new Search(kernel, positionIn(options, moves), limits)).score);
    };
    const glance = leadAfter(GLANCE);
    const lead = glance > 2 * evenWithin ? glance : leadAfter(1);
    if (lead < best.lead) best = { moves, lead };
    if (lead <= evenWithin || giveUp(tries)) return best.moves;
  }
}

/** The position after moves that alternate from black, without a pass. */
export function positionIn(
  { size, rule }: Pick<Position, "size" | "rule">,
  moves: ArrayLike<Point>,
): Position {
  const cells = new Uint8Array(size * size);
  const { length } = moves;
  for (let i = 0; i < length; i++) cells[moves[i]!] = i % 2 === 0 ? CELL.black : CELL.white;
  const recent = [moves[length - 2] ?? PASS, moves[length - 1] ?? PASS];
  return { size, rule, cells, toMove: length % 2 === 0 ? "black" : "white", recent };
}

function scatteredStones(kernel: Kernel, options: OpeningOptions): Point[] {
  const { size, stones, dice } = options;
  const spread = SPREADS[dice(SPREADS.length)]!;
  const [x, y] = [dice(size), dice(size)];
  const isNear = (point: Point): boolean =>
    Math.max(Math.abs((point % size) - x), Math.abs(Math.floor(point / size) - y)) <= spread;
  const moves: Point[] = [];
  while (moves.length < stones) {
    const legal = kernel.open(positionIn(options, moves)).map(({ point }) => point);
    const near = legal.filter(isNear).sort((a, b) => a - b);
    moves.push(near[dice(near.length)]!);
  }
  return moves;
}
