import { defineCounter, type QueensCounter } from "@queenstone/core/queens";
import { base64 as joinKernel } from "../generated/queens-join.js";
import { base64 as scalarKernel } from "../generated/queens-scalar.js";
import { base64 as simdKernel } from "../generated/queens-simd.js";
import { kernelAlgorithm } from "./kernel.js";

/** The kernels' memory is laid out for these sizes. */
const FRAMES_LIMIT = {
  maxSize: 18,
  beyond: "larger boards need the join of wasm, which needs SIMD",
};
const JOIN_LIMIT = { maxSize: 24, beyond: "a half board's diagonals must fit a 64-bit key" };
/** Checkpoints depend on this choice, so a change must still resume those of the other scheme. */
const JOIN_FROM = 18;

const frames = /* @__PURE__ */ kernelAlgorithm("frames-1", simdKernel);
const scalarFrames = /* @__PURE__ */ kernelAlgorithm("frames-1", scalarKernel);
const join = /* @__PURE__ */ kernelAlgorithm("halves-1", joinKernel);

/** The fastest counter: frames and batches on small boards, and a join of half boards on large ones. */
export const wasm: QueensCounter = /* @__PURE__ */ defineCounter({
  name: "wasm",
  ...JOIN_LIMIT,
  total: (n) => (n < JOIN_FROM ? frames : join).total(n),
  plan: (n) => (n < JOIN_FROM ? frames : join).plan(n),
});

/** Frames and batches, one board at a time. It needs no SIMD. */
export const wasmScalar: QueensCounter = /* @__PURE__ */ defineCounter({
  name: "wasm-scalar",
  ...FRAMES_LIMIT,
  ...scalarFrames,
});

/** Each of `wasm`'s two kernels at every size that it can do, so that one can be held to the other. */
export const wasmFrames: QueensCounter = /* @__PURE__ */ defineCounter({
  name: "wasm-frames",
  ...FRAMES_LIMIT,
  ...frames,
});
export const wasmJoin: QueensCounter = /* @__PURE__ */ defineCounter({
  name: "wasm-join",
  ...JOIN_LIMIT,
  ...join,
});
