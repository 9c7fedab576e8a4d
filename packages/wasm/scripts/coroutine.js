import binaryen from "assemblyscript/binaryen";

/**
 * Lets a module's imports suspend it, with Binaryen's Asyncify. Only the functions that can reach an
 * import are changed. A search can then share its thread, which needs no shared memory to stop it.
 * @param {Buffer} bytes
 * @returns {Buffer}
 */
export function asCoroutine(bytes) {
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } =
    binaryen.Features;
  const module = binaryen.readBinary(bytes);
  module.setFeatures(
    BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | SIMD128,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  module.runPasses(["asyncify"]);
  module.optimize();
  const coroutine = Buffer.from(module.emitBinary());
  module.dispose();
  return coroutine;
}
