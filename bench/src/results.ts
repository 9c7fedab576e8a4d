import { availableParallelism, cpus } from "node:os";

export const SUITES = ["count", "list", "score", "game", "cold"] as const;
export type Suite = (typeof SUITES)[number];

export interface Result {
  readonly suite: Suite;
  readonly contest: string;
  readonly implementation: string;
  /** The verified count or checksum, in decimal. Cold starts are verified too, but keep none. */
  readonly answer: string | null;
  readonly medianMs: number;
  /** Half the interquartile range, as a share of the median. */
  readonly spread: number;
  /** One for each round, in order. */
  readonly samplesMs: readonly number[];
}

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly platform: string;
  readonly arch: string;
  readonly node: string;
  readonly v8: string;
}

/** A saved run. A change of shape needs a new version, and a fixture of it in the tests. */
export interface Run {
  readonly format: "queenstone-bench";
  readonly version: 1;
  readonly date: string;
  readonly quick: boolean;
  readonly machine: Machine;
  readonly results: readonly Result[];
}

export function describeRun(results: readonly Result[], quick: boolean): Run {
  const machine = {
    cpu: cpus()[0]?.model.trim() || "unknown CPU",
    cores: availableParallelism(),
    platform: process.platform,
    arch: process.arch,
    node: process.versions.node,
    v8: process.versions.v8,
  };
  return {
    format: "queenstone-bench",
    version: 1,
    date: new Date().toISOString(),
    quick,
    machine,
    results,
  };
}
