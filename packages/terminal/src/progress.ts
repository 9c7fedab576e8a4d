import type { SingleBar } from "cli-progress";

export interface ProgressBar {
  /** `fraction` runs from 0 to 1, and `note` stands after the percentage. */
  update(fraction: number, note: string): void;
  /** Wipes the bar. */
  stop(): void;
}

const BAR_WIDTH = 24;
/** Work that ends sooner shows no bar, and does not load its code. */
const QUIET_MS = 400;

/** A bar on standard error, if that is a terminal. */
export function progressBar(): ProgressBar {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return { update() {}, stop() {} };

  let line = "";
  let bar: SingleBar | undefined;
  let stopped = false;
  const opening = setTimeout(async () => {
    const { SingleBar } = (await import("cli-progress")).default;
    if (stopped) return;
    // With `linewrap` the library changes no terminal mode, so a kill leaves nothing to restore.
    const format = (): string => line.slice(0, (process.stderr.columns || 80) - 1);
    bar = new SingleBar({ format, linewrap: true, clearOnComplete: true });
    bar.start(1, 0);
  }, QUIET_MS);

  return {
    update(fraction, note) {
      const filled = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      line = `${filled} ${String(Math.floor(fraction * 100)).padStart(3)}%  ${note}`;
    },
    stop() {
      stopped = true;
      clearTimeout(opening);
      bar?.stop();
    },
  };
}
