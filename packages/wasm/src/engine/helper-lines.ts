// Which thread's line a search reports.

import { PROVEN } from "../generated/engine-constants.js";
import type { FinishedLine } from "./helper-report.js";
import type { ScoredLine } from "./iterative-deepening.js";

/** `rootMoves` are the main thread's. It may have refuted a move since a helper chose it. */
export function bestOfLines(
  main: FinishedLine,
  helpers: readonly FinishedLine[],
  rootMoves: readonly ScoredLine[],
): FinishedLine {
  const lost = rootMoves.filter(({ score }) => score <= -PROVEN).map(({ pv }) => pv[0]);
  return helpers
    .filter(({ score, pv }) => score <= -PROVEN || !lost.includes(pv[0]))
    .reduce(betterLine, main);
}

/** A proof beats a guess, and a quicker win beats a slower one. Otherwise the deeper line is better. */
function betterLine(first: FinishedLine, second: FinishedLine): FinishedLine {
  const isProof = ({ score }: FinishedLine): boolean => Math.abs(score) >= PROVEN;
  if (isProof(first) !== isProof(second)) return isProof(first) ? first : second;
  const lead = first.score >= PROVEN ? second.score - first.score : second.depth - first.depth;
  return lead > 0 ? second : first;
}
