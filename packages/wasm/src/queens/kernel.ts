import type { CountPlan } from "@queenstone/core/queens";
import { lazyKernel } from "../instantiate.js";

/** The exports of assembly/queens/index.ts, and of assembly/join/index.ts. */
interface QueensKernel {
  listUnits(n: number): number;
  countUnits(first: number, end: number): bigint;
}

export interface KernelAlgorithm {
  total(n: number): bigint;
  plan(n: number): CountPlan;
}

export function kernelAlgorithm(scheme: string, base64: string): KernelAlgorithm {
  const kernel = lazyKernel<QueensKernel>(base64, 'the TypeScript implementation "symmetric"');
  // The kernel holds the units of one n at a time, and plans for several may be in use.
  let listed = { n: 0, units: 0 };

  function listUnits(n: number): number {
    listed = { n, units: kernel().listUnits(n) };
    return listed.units;
  }

  const unitsOf = (n: number): number => (listed.n === n ? listed.units : listUnits(n));

  return {
    total: (n) => kernel().countUnits(0, listUnits(n)),
    plan: (n) => ({
      scheme,
      units: unitsOf(n),
      countUnit(unit) {
        unitsOf(n);
        return kernel().countUnits(unit, unit + 1);
      },
    }),
  };
}
