// Which thread's line a search reports.

import { PROVEN } from "../generated/engine-constants.js";
import type { LeadingLine } from "./iterative-deepening.js";

/** One thread may have refuted the move that another has chosen. */
export function bestOfLines(main: LeadingLine, helpers: readonly LeadingLine[]): LeadingLine {
  const lines = [main, ...helpers];
  const lost = new Set(lines.flatMap(({ refuted }) => refuted));
  const standing = lines.filter(({ score, pv }) => score <= -PROVEN || !lost.has(pv[0]!));
  return standing.reduce(betterLine, standing[0] ?? main);
}

/** A proof beats a guess, and a quicker win beats a slower one. Otherwise the higher rank wins. */
function betterLine(first: LeadingLine, second: LeadingLine): LeadingLine {
  const isProof = ({ score }: LeadingLine): boolean => Math.abs(score) >= PROVEN;
  if (isProof(first) !== isProof(second)) return isProof(first) ? first : second;
  const lead = first.score >= PROVEN ? second.score - first.score : second.rank - first.rank;
  return lead > 0 ? second : first;
}
