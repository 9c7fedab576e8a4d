// These follow assembly/engine/scores.ts.

const WIN = 30000;
export const PROVEN = 29000;
export const INFINITE = 31000;

/** The plies to a proven win, negative for a proven loss, or null. */
export function winInOf(score: number): number | null {
  return Math.abs(score) >= PROVEN ? Math.sign(score) * WIN - score : null;
}

/** The share of the points that a score promises, counting a draw as half. */
export function winChance(score: number): number {
  return 1 / (1 + Math.exp(-score / 200));
}
