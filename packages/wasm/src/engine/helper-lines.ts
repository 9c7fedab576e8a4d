// Which thread's line a search reports.

import { PROVEN } from "../generated/engine-constants.js";
import type { LeadingLine, ScoredLine } from "./iterative-deepening.js";

/** `rootMoves` are the main thread's. It may have refuted a move since a helper chose it. */
export function bestOfLines(
  main: LeadingLine,
  helpers: readonly LeadingLine[],
  rootMoves: readonly ScoredLine[],
): LeadingLine {
  const lost = rootMoves.filter(({ score }) => score <= -PROVEN).map(({ pv }) => pv[0]);
  return helpers
    .filter(({ score, pv }) => score <= -PROVEN || !lost.includes(pv[0]))
    .reduce(betterLine, main);
}

/** A proof beats a guess, and a quicker win beats a slower one. Otherwise the deeper line is better. */
function betterLine(first: LeadingLine, second: LeadingLine): LeadingLine {
  const isProof = ({ score }: LeadingLine): boolean => Math.abs(score) >= PROVEN;
  if (isProof(first) !== isProof(second)) return isProof(first) ? first : second;
  const lead = first.score >= PROVEN ? second.score - first.score : second.depth - first.depth;
  return lead > 0 ? second : first;
}
