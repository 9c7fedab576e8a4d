import { QueenstoneError } from "@queenstone/core";

/**
 * Returns a getter that compiles an embedded kernel on first use, so importing costs nothing.
 * `alternative` tells a user whose runtime cannot run the kernel what to use instead.
 */
export function lazyKernel<Exports>(base64: string, alternative: string): () => Exports {
  let exports: Exports | undefined;
  return () => (exports ??= instantiate(base64, alternative) as Exports);
}

function instantiate(base64: string, alternative: string): WebAssembly.Exports {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new QueenstoneError(
      "WASM_UNSUPPORTED",
      `this runtime cannot run the WebAssembly kernel (${reason}); use ${alternative}`,
      { cause },
    );
  }
}
