import { EXIT, Failure } from "@queenstone/terminal";

/** Aborts at Ctrl-C, or when a scheduler or a closed terminal asks the program to end. */
export function interruption(message = "interrupted"): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Not once: a package manager passes Ctrl-C on, so it may come twice before the state is saved.
    process.on(signal, () => controller.abort(new Failure(message, EXIT.interrupted)));
  }
  return controller.signal;
}
