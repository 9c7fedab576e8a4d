// Keeps two live processes off one checkpoint. Node has no lock that the system frees at a death, so
// a lock file names its holder, who also touches it every second.

import { randomUUID } from "node:crypto";
import { readFileSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { QueenstoneError } from "@queenstone/core";

interface Holder {
  readonly lock: typeof MARK;
  readonly pid: number;
  readonly host: string;
  /** Processes that agree in this can see each other's ids. */
  readonly realm: string;
  /** On Linux: tells the holder from a later process with its id. */
  readonly birth?: string;
  readonly token: string;
}

const MARK = "queenstone";
/** A holder that cannot be asked is dead if it does not touch its lock for this long. */
const SILENCE_MS = 5000;
const LOOK_MS = 100;
const MOST_BYTES = 1024;

export class Lock {
  readonly #path: string;
  readonly #text: string;

  private constructor(path: string, text: string) {
    this.#path = path;
    this.#text = text;
  }

  /** `name` is what the user calls the file that is locked. */
  static async take(path: string, name: string, signal?: AbortSignal): Promise<Lock> {
    const { pid } = process;
    const own: Holder = {
      lock: MARK,
      pid,
      host: hostname(),
      realm: realm(),
      birth: birthOf(pid),
      token: randomUUID(),
    };
    const text = `${JSON.stringify(own)}\n`;
    while (!create(path, text)) {
      const theirs = textOf(path);
      if (theirs === undefined) continue;
      const holder = holderIn(theirs, path);
      if (await isAlive(holder, path, signal)) {
        const who = holder ? `process ${holder.pid} on ${holder.host}` : "another process";
        throw new QueenstoneError("CHECKPOINT_IN_USE", `${name} is in use by ${who}`);
      }
      // Should two processes both get past this, the first finds out before it saves.
      if (textOf(path) === theirs) rmSync(path, { force: true });
    }
    return new Lock(path, text);
  }

  /** Shows that this process lives, and returns whether the lock is still its own. */
  renew(): boolean {
    if (textOf(this.#path) !== this.#text) return false;
    utimesSync(this.#path, new Date(), new Date());
    return true;
  }

  release(): void {
    try {
      if (textOf(this.#path) === this.#text) rmSync(this.#path);
    } catch {
      // A lock that is left behind is no obstacle.
    }
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function create(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST" && !isDanglingLink(path)) return false;
    // A full disk leaves an empty file.
    if (textOf(path) === "") rmSync(path);
    throw error;
  }
}

function isDanglingLink(path: string): boolean {
  return attempt(() => readlinkSync(path)) !== undefined && textOf(path) === undefined;
}

function textOf(path: string): string | undefined {
  try {
    return statSync(path).size > MOST_BYTES ? "too long" : readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** An empty lock is being written, or its writer died at that. */
function holderIn(text: string, path: string): Holder | undefined {
  const holder: Holder | undefined = attempt(() => JSON.parse(text));
  if (text === "" || (holder?.lock === MARK && holder.pid > 0)) return holder;
  throw new QueenstoneError("CHECKPOINT_IN_USE", `${path} is in the way of the lock; move it`);
}

async function isAlive(
  holder: Holder | undefined,
  path: string,
  signal?: AbortSignal,
): Promise<boolean> {
  if (holder?.realm === realm()) {
    if (!exists(holder.pid)) return false;
    if (holder.birth !== undefined) return birthOf(holder.pid) === holder.birth;
  }
  // Clocks differ between machines, so only a change counts.
  const touched = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const first = touched();
  for (let waited = 0; waited < SILENCE_MS && touched() === first; waited += LOOK_MS) {
    await sleep(LOOK_MS);
    signal?.throwIfAborted();
  }
  return (touched() ?? first) !== first;
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function realm(): string {
  const boot = attempt(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim());
  return [hostname(), boot, attempt(() => readlinkSync("/proc/self/ns/pid"))].join(" ");
}

/** When a process started, unless it is only waiting to be reaped. */
function birthOf(pid: number): string | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const [state, ...numbers] = stat?.slice(stat.lastIndexOf(")") + 2).split(" ") ?? [];
  const START_TIME = 18;
  return state === "Z" ? undefined : numbers[START_TIME];
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
