import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";
import type { QueensCounter } from "@queenstone/core/queens";

/** The queens counters by name, slowest first. */
export const IMPLEMENTATIONS = [
  "backtrack",
  "bitboard",
  "symmetric",
  "wasm-scalar",
  "wasm",
] as const;

export type Implementation = (typeof IMPLEMENTATIONS)[number];

const LOADERS: Readonly<Record<Implementation, () => Promise<QueensCounter>>> = {
  backtrack: async () => (await import("@queenstone/solver/queens")).backtrack,
  bitboard: async () => (await import("@queenstone/solver/queens")).bitboard,
  symmetric: async () => (await import("@queenstone/solver/queens")).symmetric,
  "wasm-scalar": async () => (await import("@queenstone/wasm/queens")).wasmScalar,
  wasm: async () => (await import("@queenstone/wasm/queens")).wasm,
};

/** Loads one implementation, and none of the other package's code. */
export async function loadCounter(name: Implementation): Promise<QueensCounter> {
  if (!IMPLEMENTATIONS.includes(name)) {
    throw new QueenstoneError(
      "UNKNOWN_IMPLEMENTATION",
      `unknown implementation ${quote(name)}; choose from ${IMPLEMENTATIONS.join(", ")}`,
    );
  }
  return LOADERS[name]();
}
