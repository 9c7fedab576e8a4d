import { defineCounter, type QueensCounter } from "@queenstone/core/queens";
import { lazyKernel } from "../instantiate.js";

/** The exports of assembly/queens/index.ts. */
interface QueensKernel {
  listFrames(n: number): number;
  countFrames(first: number, end: number): bigint;
}

/** The kernel's static memory is laid out for this size. */
const MAX_SIZE = 18;

export function kernelCounter(name: string, base64: string): QueensCounter {
  const kernel = lazyKernel<QueensKernel>(base64, 'the TypeScript implementation "symmetric"');
  // The kernel holds the frames of one n at a time, and plans for several may be in use.
  let listedSize = 0;

  function listFrames(n: number): number {
    listedSize = n;
    return kernel().listFrames(n);
  }

  return defineCounter({
    name,
    maxSize: MAX_SIZE,
    total: (n) => kernel().countFrames(0, listFrames(n)),
    plan: (n) => ({
      units: listFrames(n),
      countUnit(unit) {
        if (listedSize !== n) listFrames(n);
        return kernel().countFrames(unit, unit + 1);
      },
    }),
  });
}
