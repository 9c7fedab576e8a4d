// The evaluations along the line that is being searched, and what a node learns from those before it.

import { correction } from "./correction";
import { PARENT_LIMIT, PARENT_SHARE } from "./parameters";
import { MAX_PLY, ply } from "./position";

/** Each ply's evaluation, with room for two plies before the root. */
const EVALUATIONS = memory.data(4 * (MAX_PLY + 3), 4) + 8;

/** @inline */
export function saveEvaluation(evaluation: i32): void {
  store<i32>(EVALUATIONS + (ply << 2), evaluation);
}

/** @inline */
export function evaluationAt(at: i32): i32 {
  return load<i32>(EVALUATIONS + (at << 2));
}

/**
 * The network's score with its correction, moved towards the parent's evaluation. The two err in
 * different ways, so their mean is better than either. @inline
 */
export function adjustedEvaluation(raw: i32): i32 {
  const corrected = raw + correction();
  const towardsParent = max(-PARENT_LIMIT, min(-evaluationAt(ply - 1) - corrected, PARENT_LIMIT));
  return corrected + ((towardsParent * PARENT_SHARE) >> 6);
}

/** @inline */
export function isImproving(): bool {
  return ply < 2 || evaluationAt(ply) > evaluationAt(ply - 2);
}
