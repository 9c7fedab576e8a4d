import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";

export const MAX_DEPTH = 100;
export const MAX_LINES = 32;
const DEFAULT_MS = 1000;

/** A search ends at the first limit that it meets. With none of the first three, it takes a second. */
export interface Limits {
  /** `Infinity` searches until a proof or an abort. */
  readonly timeMs?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** On a game clock: the time to aim at. It takes less for a clear move, and more in trouble. */
  readonly targetMs?: number;
  /** How many of the best moves get a score and a line. One by default. */
  readonly lines?: number;
  /** Varies the choice among moves that are nearly as good, and one seed repeats it. */
  readonly seed?: number;
}

export type CheckedLimits = Required<Omit<Limits, "seed">> & Pick<Limits, "seed">;

export function checkLimits({
  timeMs,
  nodes,
  depth,
  targetMs,
  lines,
  seed,
}: Limits): CheckedLimits {
  checkTime("timeMs", timeMs);
  checkTime("targetMs", targetMs);
  checkWhole("nodes", nodes, 1, Number.MAX_SAFE_INTEGER);
  checkWhole("depth", depth, 1, MAX_DEPTH);
  checkWhole("lines", lines, 1, MAX_LINES);
  checkWhole("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return {
    timeMs: timeMs ?? ((nodes ?? depth ?? targetMs) === undefined ? DEFAULT_MS : Infinity),
    nodes: nodes ?? Infinity,
    depth: depth ?? MAX_DEPTH,
    targetMs: targetMs ?? Infinity,
    lines: lines ?? 1,
    seed,
  };
}

function checkTime(name: string, ms: number | undefined): void {
  if (ms === undefined || (typeof ms === "number" && ms >= 0)) return;
  throw new QueenstoneError("INVALID_OPTION", `${name} must be 0 or more, not ${quote(ms)}`);
}

export function checkWhole(
  name: string,
  value: number | undefined,
  least: number,
  most: number,
): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range =
    least < 0
      ? ""
      : most === Number.MAX_SAFE_INTEGER
        ? ` of ${least} or more`
        : ` from ${least} to ${most}`;
  throw new QueenstoneError(
    "INVALID_OPTION",
    `${name} must be a whole number${range}, not ${quote(value)}`,
  );
}
