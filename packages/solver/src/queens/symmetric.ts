import { defineCounter, type QueensCounter } from "@queenstone/core/queens";
import { countCompletions } from "./batches.js";
import { type FrameClass, frameClasses, narrowestRows } from "./frames.js";
import { BEYOND_COUNT_SIZE, MAX_COUNT_SIZE } from "./limits.js";

/** The WASM kernels' algorithm in TypeScript: one frame of each class, searched in batches. */
export const symmetric: QueensCounter = /* @__PURE__ */ defineCounter({
  name: "symmetric",
  maxSize: MAX_COUNT_SIZE,
  beyond: BEYOND_COUNT_SIZE,
  total: (n) => BigInt(frameClasses(n).reduce((total, each) => total + countClass(n, each), 0)),
  plan(n) {
    const classes = frameClasses(n);
    return {
      scheme: "symmetric-1",
      units: classes.length,
      countUnit: (unit) => BigInt(countClass(n, classes[unit]!)),
    };
  },
});

function countClass(n: number, { frame, images }: FrameClass): number {
  return images * countCompletions(narrowestRows(n, frame));
}
