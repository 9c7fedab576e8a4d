import type { CountPlan } from "@queenstone/core/queens";

/** Some finished units, and the solutions in them. */
export interface Share {
  readonly units: number;
  readonly total: bigint;
}

/** How many units have been claimed. All threads share it, so none waits to be given work. */
export type Claims = Int32Array<SharedArrayBuffer>;

/**
 * Neighbouring units cost alike, so they are claimed in strides, which makes progress even. A prime
 * larger than any plan shares no factor with it, and so reaches every unit once.
 */
const STRIDE = 1_000_000_007;

export function createClaims(): Claims {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** Claims and counts units for about `ms`. An empty share means that none was left. */
export function countShare(plan: CountPlan, claims: Claims, ms: number): Share {
  const deadline = performance.now() + ms;
  const stride = STRIDE % plan.units;
  let units = 0;
  let total = 0n;
  do {
    const claim = Atomics.add(claims, 0, 1);
    if (claim >= plan.units) break;
    total += plan.countUnit((claim * stride) % plan.units);
    units++;
  } while (performance.now() < deadline);
  return { units, total };
}
