import type { SingleBar } from "cli-progress";

export interface ProgressBar {
  /** `fraction` runs from 0 to 1, and `note` stands after it. Endless work has only a note. */
  update(fraction: number | undefined, note: string): void;
  /** Wipes the bar. */
  stop(): void;
}

const BAR_WIDTH = 24;
/** Room for the ^C that a terminal echoes: a line that wraps cannot be wiped. */
const MARGIN = 3;
/** Work that ends sooner shows no bar, and does not load its code. */
const QUIET_MS = 400;

/** A bar on standard error, if that is a terminal. */
export function progressBar(): ProgressBar {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return { update() {}, stop() {} };

  let fraction: number | undefined = 0;
  let note = "";
  let bar: SingleBar | undefined;
  let stopped = false;
  const opening = setTimeout(async () => {
    const { SingleBar } = (await import("cli-progress")).default;
    if (stopped) return;
    // With `linewrap` the library changes no terminal mode, so a kill leaves nothing to restore.
    const format = (): string => draw(fraction, note, (process.stderr.columns || 80) - MARGIN);
    bar = new SingleBar({ format, linewrap: true, clearOnComplete: true });
    bar.start(1, 0);
  }, QUIET_MS);

  return {
    update(...state) {
      [fraction, note] = state;
    },
    stop() {
      stopped = true;
      clearTimeout(opening);
      bar?.stop();
    },
  };
}

function draw(fraction: number | undefined, note: string, columns: number): string {
  if (fraction === undefined) return note.slice(0, columns);
  const text = ` ${String(Math.floor(fraction * 100)).padStart(3)}%  ${note}`;
  const width = Math.max(0, Math.min(BAR_WIDTH, columns - text.length));
  return ("█".repeat(Math.round(fraction * width)).padEnd(width, "░") + text).slice(0, columns);
}
