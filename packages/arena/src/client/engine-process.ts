// Another program as a source of lines: finding it, starting it, and leaving nothing of it running.

import { type ChildProcessWithoutNullStreams, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";
import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { parseArgsStringToArgv } from "string-argv";
import which from "which";
import { Forfeit, type GameContext, LONGEST_EXCERPT } from "../players.js";
import { readLines } from "../protocol.js";
import { descendantsOf, descendantsOfSync, kill } from "./descendants.js";

/** A program that was found, and its arguments. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  /** The command as it was given, without the folders of its files. */
  readonly name: string;
}

const ON_WINDOWS = process.platform === "win32";
const SCRIPT = /\.[cm]?js$/i;
/** The protocol gives an engine about this long to exit after END. */
const EXIT_MS = 1000;
/** After an exit, what the program wrote last has this long to arrive. */
const DRAIN_MS = 50;
/** Lines beyond so many unread ones are dropped. */
const MAX_UNREAD = 1000;
const REMARK = /^(?:MESSAGE|DEBUG)\b/i;
const LIKE_AN_ERROR = /(?:error|exception|panicked|fault)\b/i;

/** Looks for the program on the PATH, and then in the current folder. */
export function findCommand(command: string | readonly string[]): Command {
  const words = typeof command === "string" ? splitCommand(command) : command;
  if (!Array.isArray(words) || !Array.from(words).every((word) => typeof word === "string")) {
    const message = `a command is a string or an array of strings, not ${quote(command)}`;
    throw new QueenstoneError("INVALID_OPTION", message);
  }
  const [program = "", ...args] = words as string[];
  const name = [program, ...args].map((word) => (isFile(word) ? basename(word) : word)).join(" ");
  const executable =
    which.sync(program, { nothrow: true }) ?? which.sync(resolve(program), { nothrow: true });
  const path = resolve(executable ?? program);
  if (!isFile(path)) {
    throw new QueenstoneError("PROGRAM_NOT_FOUND", `there is no program ${quote(program)}`);
  }
  if (SCRIPT.test(path)) return { program: process.execPath, args: [path, ...args], name };
  if (!executable) throw cannotRun(program, new Error("it is not executable"));
  return { program: path, args, name };
}

/** Splits at spaces outside quotes. No shell sees the text, so nothing else in it is special. */
function splitCommand(text: string): string[] {
  if (isFile(text)) return [text];
  // The library accepts a quote that is never closed. Such a quote swallows this extra word.
  const words = parseArgsStringToArgv(`${text} end`);
  if (words.pop() === "end") return words;
  throw new QueenstoneError("INVALID_OPTION", `a quote is not closed in ${quote(text)}`);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function cannotRun(program: string, cause: NodeJS.ErrnoException): QueenstoneError {
  // The system says "no such file" also of a script's interpreter or a binary's loader.
  const reason =
    cause.code === "ENOENT" && isFile(program)
      ? "the interpreter that it names is missing"
      : (getSystemErrorMap().get(cause.errno ?? 0)?.[1] ?? cause.message);
  return new QueenstoneError("PROGRAM_FAILED", `cannot run ${program}: ${reason}`, { cause });
}

/** A running program, together with every process that it starts. */
export class EngineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #context: GameContext;
  readonly #removeExitHook: () => void;
  readonly #unread: string[] = [];
  readonly #events = new EventEmitter();
  /** The last line of each kind that may explain a crash, the likeliest kind first. */
  readonly #last: { error?: string; stderr?: string; remark?: string } = {};
  /** Why no more lines will come. */
  #failure: Error | undefined;
  /** Listed before the end, since one that has left the process group cannot be found after it. */
  #descendants: readonly number[] = [];

  constructor({ program, args }: Command, context: GameContext) {
    const child = startProcess(program, args);
    this.#child = child;
    this.#context = context;
    // Ctrl-C does not reach the child's process group, so it must be ended from here.
    this.#removeExitHook = onExit(() => {
      if (this.#canListDescendants) this.#descendants = descendantsOfSync(child.pid!);
      this.#killTree();
    });
    child.on("error", (error) => this.#fail(cannotRun(program, error)));
    child.on("exit", async (status, signal) => {
      await Promise.race([once(child, "close"), sleep(DRAIN_MS)]);
      const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      const words = this.#last.error ?? this.#last.stderr ?? this.#last.remark;
      this.#fail(new Forfeit(words ? `${how}: ${words.slice(0, LONGEST_EXCERPT)}` : how));
    });
    // A program that could not be started may have no pipes.
    if (child.pid === undefined) return;
    readLines(child.stdout, (lines) => this.#onOutput(lines));
    readLines(child.stderr, (lines) => this.#onErrorOutput(lines));
    // A closed pipe needs no report of its own: the program has exited, or will lose on time.
    child.stdin.on("error", () => {});
  }

  get #isRunning(): boolean {
    const { pid, exitCode, signalCode } = this.#child;
    return pid !== undefined && exitCode === null && !signalCode;
  }

  get #canListDescendants(): boolean {
    return this.#isRunning && !ON_WINDOWS;
  }

  send(lines: readonly string[]): void {
    for (const line of lines) this.#context.log(`< ${line}`);
    if (this.#child.pid === undefined) return;
    this.#child.stdin.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  /** The next line that is no MESSAGE or DEBUG, or nothing if none has come by `deadline`. */
  async nextLine(deadline: number): Promise<string | undefined> {
    if (this.#unread.length === 0 && !this.#failure) {
      // If this thread was held up itself, the pipe gets its turn before the clock decides.
      const wake = (): unknown => setImmediate(() => this.#events.emit("change"));
      const timer = setTimeout(wake, Math.max(0, deadline - performance.now()));
      const { signal } = this.#context;
      await once(this.#events, "change", { signal }).finally(() => clearTimeout(timer));
    }
    if (this.#unread.length === 0 && this.#failure) throw this.#failure;
    return this.#unread.shift();
  }

  /**
   * Ends the program and all that it started. If `graceful`, it first gets END and time to exit,
   * except on Windows, which finds a program's descendants only while that program runs.
   */
  async stop(graceful: boolean): Promise<void> {
    const child = this.#child;
    const exited = (): Promise<unknown> | false => this.#isRunning && once(child, "exit");
    if (this.#canListDescendants) this.#descendants = await descendantsOf(child.pid!);
    if (graceful && !this.#failure && !ON_WINDOWS) {
      this.send(["END"]);
      await Promise.race([exited(), sleep(EXIT_MS, 0, { ref: false })]);
    }
    this.#killTree();
    this.#removeExitHook();
    await exited();
    for (const pipe of child.stdio ?? []) pipe?.destroy();
  }

  /**
   * Libraries such as tree-kill follow parent ids, so they miss the children of a program that has
   * crashed, and they are asynchronous, so they cannot run while this process exits.
   */
  #killTree(): void {
    const { pid, exitCode } = this.#child;
    if (pid === undefined) return;
    if (!ON_WINDOWS) for (const each of [-pid, ...this.#descendants]) kill(each);
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  }

  #onOutput(lines: readonly string[]): void {
    for (const line of lines) {
      this.#context.log(`> ${line}`);
      if (REMARK.test(line)) this.#last.remark = line;
      else if (this.#unread.length < MAX_UNREAD) this.#unread.push(line);
    }
    if (this.#unread.length > 0) this.#events.emit("change");
  }

  #onErrorOutput(lines: readonly string[]): void {
    for (const line of lines) {
      this.#context.log(`! ${line}`);
      this.#last[LIKE_AN_ERROR.test(line) ? "error" : "stderr"] = line;
    }
  }

  #fail(cause: Error): void {
    this.#failure ??= cause;
    this.#events.emit("change");
  }
}

/** `detached` gives the program a process group of its own, which one signal ends. */
function startProcess(program: string, args: readonly string[]): ChildProcessWithoutNullStreams {
  try {
    const options = { detached: !ON_WINDOWS, windowsHide: true };
    return spawn(program, args, options) as ChildProcessWithoutNullStreams;
  } catch (error) {
    throw cannotRun(program, error as Error);
  }
}
