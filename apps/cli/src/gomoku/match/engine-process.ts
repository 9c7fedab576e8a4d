import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describeFileError, Failure } from "@queenstone/terminal";
import { readLines } from "../protocol.js";
import { Forfeit, type Seating } from "./contestant.js";

/** The protocol gives an engine about this long after END. */
const EXIT_MS = 1000;
/** After an exit, what it wrote last has this long to arrive. */
const LAST_WORDS_MS = 50;
/** Lines beyond so many unread ones are dropped. */
const MOST_UNREAD = 1000;
const CHATTER = /^(?:MESSAGE|DEBUG)\b/i;
const LIKE_AN_ERROR = /(?:error|exception|panicked|fault)\b/i;
const LONGEST_WORDS = 200;
const ON_WINDOWS = process.platform === "win32";

const running = new Set<EngineProcess>();
process.on("exit", () => {
  for (const engine of running) engine.kill();
});

/** Another program, and all that it starts, as a source of lines. */
export class EngineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #seating: Seating;
  readonly #unread: string[] = [];
  readonly #news = new EventEmitter();
  /** What may explain a crash, the likeliest first. */
  readonly #last: { error?: string; complaint?: string; message?: string } = {};
  #end: Forfeit | Failure | undefined;

  constructor([program, ...words]: readonly string[], seating: Seating) {
    this.#seating = seating;
    // In a process group of its own, which one signal ends.
    const child = spawn(program!, words, { detached: !ON_WINDOWS, windowsHide: true });
    this.#child = child;
    running.add(this);
    readLines(child.stdout, (lines) => this.#hear(lines));
    readLines(child.stderr, (lines) => this.#overhear(lines));
    // A closed pipe is told by the exit, or by the clock.
    child.stdin.on("error", () => {});
    child.on("error", (error) => {
      this.#ended(new Failure(`cannot run ${program}: ${describeFileError(error)}`));
    });
    child.on("exit", async (status, signal) => {
      await Promise.race([once(child, "close"), sleep(LAST_WORDS_MS)]);
      const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      const words = this.#last.error ?? this.#last.complaint ?? this.#last.message;
      this.#ended(new Forfeit(words ? `${how}: ${words.slice(0, LONGEST_WORDS)}` : how));
    });
  }

  send(lines: readonly string[]): void {
    for (const line of lines) this.#seating.log(`< ${line}`);
    this.#child.stdin.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  /** The next line that is no message, or nothing if none has come by `deadline`. */
  async nextLine(deadline: number): Promise<string | undefined> {
    if (this.#unread.length === 0 && !this.#end) {
      // If this program was held up itself, the pipe gets its turn before the clock decides.
      const wake = (): unknown => setImmediate(() => this.#news.emit("news"));
      const timer = setTimeout(wake, Math.max(0, deadline - performance.now()));
      const { signal } = this.#seating;
      await once(this.#news, "news", { signal }).finally(() => clearTimeout(timer));
    }
    if (this.#unread.length === 0 && this.#end) throw this.#end;
    return this.#unread.shift();
  }

  /** Asks it to go, if it can be trusted to, and then ends whatever is left. */
  async stop(politely: boolean): Promise<void> {
    const child = this.#child;
    const gone = (): Promise<unknown> | false =>
      child.pid !== undefined &&
      child.exitCode === null &&
      !child.signalCode &&
      once(child, "exit");
    if (politely && !this.#end) {
      this.send(["END"]);
      await Promise.race([gone(), sleep(EXIT_MS, 0, { ref: false })]);
    }
    this.kill();
    await gone();
    for (const pipe of child.stdio) pipe?.destroy();
  }

  kill(): void {
    const { pid, exitCode } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (!ON_WINDOWS) process.kill(-pid, "SIGKILL");
      else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // Nothing was left.
    }
  }

  #hear(lines: readonly string[]): void {
    for (const line of lines) {
      this.#seating.log(`> ${line}`);
      if (CHATTER.test(line)) this.#last.message = line;
      else if (this.#unread.length < MOST_UNREAD) this.#unread.push(line);
    }
    if (this.#unread.length > 0) this.#news.emit("news");
  }

  #overhear(lines: readonly string[]): void {
    for (const line of lines) {
      this.#seating.log(`! ${line}`);
      this.#last[LIKE_AN_ERROR.test(line) ? "error" : "complaint"] = line;
    }
  }

  #ended(cause: Forfeit | Failure): void {
    this.#end ??= cause;
    this.#news.emit("news");
  }
}
