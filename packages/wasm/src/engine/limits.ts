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

export function checkLimits(limits: Limits): CheckedLimits {
  if (typeof limits !== "object" || limits === null) {
    throw new QueenstoneError(
      "INVALID_OPTION",
      `the options must be an object, not ${quote(limits)}`,
    );
  }
  // The command line's word for it would otherwise be passed over in silence.
  if ("time" in limits) throw new QueenstoneError("INVALID_OPTION", "time is called timeMs here");
  const { timeMs, nodes, depth, targetMs, lines, seed } = limits;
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

/** What is left of limits that were set at this `Date.now()`. */
export function limitsSince(start: number, limits: CheckedLimits): CheckedLimits {
  return { ...limits, timeMs: limits.timeMs - Math.max(0, Date.now() - start) };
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
