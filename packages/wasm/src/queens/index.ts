import type { QueensCounter } from "@queenstone/core/queens";
import { base64 as scalar } from "../generated/queens-scalar.js";
import { base64 as simd } from "../generated/queens-simd.js";
import { kernelCounter } from "./kernel.js";

/** Frames and batches, eight boards to an instruction. The fastest counter. */
export const wasm: QueensCounter = /* @__PURE__ */ kernelCounter("wasm", simd);

/** The same search one board at a time. It needs no SIMD. */
export const wasmScalar: QueensCounter = /* @__PURE__ */ kernelCounter("wasm-scalar", scalar);
