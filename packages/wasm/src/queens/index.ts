export { wasm, wasmScalar } from "./counters.js";
