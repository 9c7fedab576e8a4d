import type { CountPlan } from "@queenstone/core/queens";

/** Some finished units, and the solutions in them. */
export interface Share {
  readonly units: readonly number[];
  readonly total: bigint;
}

/**
 * How many units have been claimed, and then the units to count. All threads share it, so none waits
 * to be given work.
 */
export type Claims = Int32Array<SharedArrayBuffer>;

/**
 * Neighbouring units cost alike, so they are claimed in strides, which makes progress even. A prime
 * larger than any plan shares no factor with it, and so reaches every unit once.
 */
const STRIDE = 1_000_000_007;

export function createClaims(units: readonly number[]): Claims {
  const claims = new Int32Array(
    new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * (1 + units.length)),
  );
  claims.set(units, 1);
  return claims;
}

/** Claims and counts units for about `ms`. An empty share means that none was left. */
export function countShare(plan: CountPlan, claims: Claims, ms: number): Share {
  const deadline = performance.now() + ms;
  const all = claims.length - 1;
  const units: number[] = [];
  let total = 0n;
  do {
    const claim = Atomics.add(claims, 0, 1);
    if (claim >= all) break;
    const unit = claims[1 + ((claim * (STRIDE % all)) % all)]!;
    total += plan.countUnit(unit);
    units.push(unit);
  } while (performance.now() < deadline);
  return { units, total };
}
