import { EXIT, type ProgressBar, printable, progressBar } from "@queenstone/terminal";
import picocolors from "picocolors";
import type { Colors } from "picocolors/types.js";

export function stdoutColours(): Colors {
  return picocolors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());
}

/**
 * Runs long work under a progress bar. Ctrl-C aborts the signal and ends the program. A log has no
 * bar, but should not stay silent for minutes, so it gets a line for each new `stage`.
 */
export async function withProgress<T>(
  work: (report: Report, interruption: AbortSignal) => Promise<T>,
): Promise<T> {
  const bar: ProgressBar = progressBar();
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      bar.stop();
      interruption.abort();
      process.exit(EXIT.interrupted);
    });
  }
  let logged: string | undefined;
  const report: Report = (fraction, stage, detail) => {
    bar.update(fraction, printable(detail ? `${stage}: ${detail}` : stage));
    if (!process.stderr.isTTY && stage !== logged) process.stderr.write(`${stage}\n`);
    logged = stage;
  };
  try {
    return await work(report, interruption.signal);
  } finally {
    bar.stop();
  }
}

export type Report = (fraction: number, stage: string, detail?: string) => void;
