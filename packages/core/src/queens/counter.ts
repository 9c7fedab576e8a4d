import { QueenstoneError, quote } from "../error.js";
import { countFundamental } from "./fundamental.js";
import { checkSize } from "./size.js";

export interface CountOptions {
  /** Also count the solutions that differ under rotation and reflection. */
  readonly unique?: boolean;
}

export interface QueensCount {
  readonly total: bigint;
  /** Present when asked for. */
  readonly unique?: bigint;
}

/** A count cut into short, independent units, numbered from 0, whose results add up to it. */
export interface CountPlan {
  /** Names the cut. Under one scheme and n, a unit holds the same solutions in every release. */
  readonly scheme: string;
  readonly units: number;
  countUnit(unit: number): bigint;
}

/** What makes implementations interchangeable. */
export interface QueensCounter {
  readonly name: string;
  /** The largest n that it accepts. */
  readonly maxSize: number;
  /** Counts on the calling thread. */
  count(n: number, options?: CountOptions): QueensCount;
  /** Cuts the count up, for threads, checkpoints and shards. */
  plan(n: number): CountPlan;
}

/** An algorithm that may trust its input. */
interface Algorithm {
  readonly name: string;
  readonly maxSize: number;
  /** Why it takes no larger n. */
  readonly beyond?: string;
  total(n: number): bigint;
  plan(n: number): CountPlan;
}

/** Makes a counter of an algorithm, adding the input checks and `unique`. */
export function defineCounter({ name, maxSize, beyond, total, plan }: Algorithm): QueensCounter {
  return {
    name,
    maxSize,
    count(n, options) {
      checkSize(n, maxSize, `counting with ${name}`, beyond);
      const all = total(n);
      return options?.unique ? { total: all, unique: countFundamental(n, all) } : { total: all };
    },
    plan(n) {
      checkSize(n, maxSize, `counting with ${name}`, beyond);
      return checkingUnits(plan(n));
    },
  };
}

function checkingUnits(plan: CountPlan): CountPlan {
  const { scheme, units } = plan;
  return {
    scheme,
    units,
    countUnit(unit) {
      if (!Number.isInteger(unit) || unit < 0 || unit >= units) {
        throw new QueenstoneError(
          "INVALID_OPTION",
          `there is no unit ${quote(unit)}: the plan has ${units}, numbered from 0`,
        );
      }
      return plan.countUnit(unit);
    },
  };
}
