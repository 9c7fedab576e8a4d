import type { Line } from "./analysis.js";
import { Deepening } from "./deepening.js";
import type { Kernel } from "./kernel.js";
import { type Position, positionAfter } from "./position.js";
import { winInOf } from "./scores.js";

/** For each missing move. The table usually has it ready. */
const MOST_NODES = 2000;

/** A search stops its line where the win is plain to it. People want to see the five. */
export function playOut(kernel: Kernel, start: Position, line: Line): Line {
  if (line.winIn === null) return line;
  const plies = Math.abs(line.winIn);
  const pv = [...line.pv];
  let position = pv.slice(0, -1).reduce(positionAfter, start);
  while (pv.length < plies && !kernel.makesFive(position, pv.at(-1)!)) {
    position = positionAfter(position, pv.at(-1)!);
    const next = nextMove(kernel, position, plies - pv.length);
    if (next === undefined) break;
    pv.push(next);
  }
  return { ...line, pv };
}

/** The winner needs a move that is proved to win within `plies`. For the loser, its best try will do. */
function nextMove(kernel: Kernel, position: Position, plies: number): number | undefined {
  const moves = kernel.open(position);
  if (moves.length === 0) return undefined;
  const root = new Deepening(kernel, moves, 1);
  kernel.exports.pauseAt(kernel.exports.nodeCount() + MOST_NODES);
  while (root.depth < plies && root.deepen().next().done) {
    const { point, score } = root.bestLines()[0]!;
    if (Math.abs(winInOf(score) ?? Infinity) <= plies) return point;
  }
  return plies % 2 === 0 ? root.bestLines()[0]!.point : undefined;
}
