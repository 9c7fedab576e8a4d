import { existsSync, statSync } from "node:fs";
import { QueenstoneError } from "@queenstone/core";
import { describeFileError, replaceFile, targetOf } from "../files.js";
import { Ledger, type Subject } from "../ledger.js";
import {
  differenceBetween,
  formatCheckpoint,
  formatShard,
  readCheckpoint,
  type Saved,
} from "./file.js";
import { Lock } from "./lock.js";

const SAVE_MS = 1000;

/** A ledger that lives in a file. Each save replaces the whole file, so it is always a true state. */
export interface Checkpoint {
  readonly ledger: Ledger;
  /** Saves now, and then every second until it is closed or a save fails. */
  keepSaving(onFailure: (error: unknown) => void): void;
  /** Saves a last time, and lets go of the file. */
  close(): void;
}

export async function openCheckpoint(
  name: string,
  subject: Subject,
  signal?: AbortSignal,
): Promise<Checkpoint> {
  const failure = (error: unknown): unknown =>
    (error as NodeJS.ErrnoException)?.errno === undefined
      ? error
      : new QueenstoneError("FILE_FAILED", `cannot save to ${name}: ${describeFileError(error)}`);

  // Somebody else's file is refused before a lock is put beside it, and a whole count needs none.
  const seen = existsSync(name) ? savedIn(name, subject) : undefined;
  if (seen?.ledger.complete) return { ledger: seen.ledger, keepSaving() {}, close() {} };
  let path: string;
  let lock: Lock;
  try {
    path = targetOf(name);
    lock = await Lock.take(`${path}.lock`, name, signal);
  } catch (error) {
    throw failure(error);
  }
  let saved: Saved | undefined;
  try {
    saved = existsSync(path) ? savedIn(name, subject) : undefined;
  } catch (error) {
    lock.release();
    throw error;
  }

  const { ledger, ms } = saved ?? { ledger: new Ledger(subject), ms: 0 };
  const start = performance.now();
  let timer: NodeJS.Timeout | undefined;

  function save(): void {
    try {
      if (!lock.renew())
        throw new QueenstoneError("CHECKPOINT_IN_USE", `another process has taken ${name} over`);
      // The lock lets the draft keep one name, so kills leave no heap of them.
      const text = formatCheckpoint({ ledger, ms: ms + performance.now() - start });
      replaceFile(path, text, "saving");
    } catch (error) {
      throw failure(error);
    }
  }

  return {
    ledger,
    keepSaving(onFailure) {
      save();
      timer = setInterval(() => {
        try {
          save();
        } catch (error) {
          onFailure(error);
        }
      }, SAVE_MS);
    },
    close() {
      clearInterval(timer);
      try {
        save();
      } finally {
        lock.release();
      }
    },
  };
}

function savedIn(name: string, wanted: Subject): Saved {
  if (!statSync(name).isFile())
    throw new QueenstoneError("INVALID_CHECKPOINT", `${name} is not a file`);
  const saved = readCheckpoint(name);
  const { subject } = saved.ledger;
  const [was, is] = [subject.shard, wanted.shard].map(formatShard);
  const difference =
    differenceBetween(subject, wanted) ??
    (was !== is
      ? `shard ${was}, not ${is}`
      : subject.impl !== wanted.impl && `${subject.impl}, not ${wanted.impl}`);
  if (difference)
    throw new QueenstoneError("INVALID_CHECKPOINT", `${name} is a checkpoint of ${difference}`);
  return saved;
}
