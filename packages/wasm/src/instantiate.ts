import { QueenstoneError } from "@queenstone/core";

/** Returns a getter that instantiates an embedded kernel on first use, so importing costs nothing. */
export function lazyKernel<Exports>(hex: string, alternative: string): () => Exports {
  let exports: Exports | undefined;
  return () => (exports ??= instantiate<Exports>(compile(hex, alternative), alternative));
}

/** Returns the exports of a new instance, or refuses if there is no room for its memory. */
export function instantiate<Exports>(
  module: WebAssembly.Module,
  alternative: string,
  imports?: WebAssembly.Imports,
): Exports {
  try {
    return new WebAssembly.Instance(module, imports).exports as Exports;
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new QueenstoneError(
      "WASM_UNSUPPORTED",
      `there is not enough virtual memory for a WebAssembly kernel; raise ulimit -v, start Node with --disable-wasm-trap-handler, or use ${alternative}`,
      { cause },
    );
  }
}

/** `alternative` tells a user whose runtime cannot run the kernel what to use instead. */
export function compile(hex: string, alternative: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decode(hex));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new QueenstoneError(
      "WASM_UNSUPPORTED",
      `this runtime cannot run the WebAssembly kernel (${reason}); use ${alternative}`,
      { cause },
    );
  }
}

/** What Node, Bun and Deno have, and browsers lack. */
interface HexDecoder {
  readonly Buffer?: { from(text: string, encoding: "hex"): Uint8Array };
}

export function decode(hex: string): Uint8Array<ArrayBuffer> {
  // In a new process, the loop below takes V8 some milliseconds to run and to optimise.
  const { Buffer } = globalThis as HexDecoder;
  if (Buffer) return new Uint8Array(Buffer.from(hex, "hex"));
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    // The digits 0 to 9 and a to f follow each other once their codes are taken modulo 39.
    bytes[i] = ((hex.charCodeAt(2 * i) % 39) - 9) * 16 + (hex.charCodeAt(2 * i + 1) % 39) - 9;
  }
  return bytes;
}
