// What analyzeAsync and its worker say to each other.

import type { Analysis } from "./analysis.js";
import type { CheckedLimits } from "./limits.js";
import type { Position } from "./position.js";

export interface Job {
  readonly id: number;
  readonly position: Position;
  readonly limits: CheckedLimits;
  readonly hashBytes: number;
  /** On the clock of `Date.now`, so that a worker's start counts towards the time. */
  readonly askedAt: number;
}

export type Order = Job | "stop";

export interface Report {
  /** The job's. A worker may still speak of one that was given up. */
  readonly id: number;
  readonly analysis: Analysis;
  readonly final: boolean;
}
