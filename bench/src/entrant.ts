import type { Suite } from "./results.js";

/** One row of the table: something that can be timed. */
export interface Entrant {
  readonly name: string;
  /** Verifies and warms up. Returns the verified answer, where that is a single number. */
  prepare(warmUpMs: number): Promise<number | undefined>;
  /** Runs for about `ms`, or once if that takes longer. Returns the time of one operation. */
  time(ms: number): Promise<number>;
  /** Ends any process that it has running. */
  close(): void;
}

/** Entrants that do the same job, and so are timed in turns and compared. */
export interface Contest {
  readonly suite: Suite;
  readonly name: string;
  readonly entrants: readonly Entrant[];
}
