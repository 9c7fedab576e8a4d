// The folder of a long run. It records the run's settings, so that only the same run resumes there.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure, readLimited } from "@queenstone/terminal";
import { saverFor } from "./steps.js";

type Settings = Readonly<Record<string, string | number | undefined>>;

const SETTINGS = "run.json";
const VERSION = 1;
const MAX_JSON_BYTES = 2 ** 20;

/** Stands in the settings for one that is too long to show. */
export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

export class RunFolder {
  readonly #dir: string;

  private constructor(dir: string) {
    this.#dir = dir;
  }

  static async open(dir: string, given: Settings): Promise<RunFolder> {
    if (dir === "") throw new Failure("--dir needs a folder's name");
    const found = existsSync(dir) ? statSync(dir) : undefined;
    if (found && !found.isDirectory()) throw new Failure(`${dir} is not a folder`);
    const folder = new RunFolder(dir);
    const settings: Settings = { version: VERSION, ...given };
    const earlier = (await folder.readJson(SETTINGS)) as Settings | undefined;
    if (earlier?.command === undefined) {
      if (found && readdirSync(dir).length > 0) {
        throw new Failure(`${dir} holds other files; give an empty or a new folder`);
      }
      saverFor(folder.pathOf(SETTINGS))(JSON.stringify(settings));
      return folder;
    }
    const other = Object.keys(settings).find((name) => earlier[name] !== settings[name]);
    if (other === undefined) return folder;
    const [was, is] = [earlier[other], settings[other]].map((value) => value ?? "unset");
    const what = ["games", "pairs", "nodes"].includes(other) ? `number of ${other}` : other;
    throw new Failure(`${dir} holds a run whose ${what} is ${was}, not ${is}`);
  }

  pathOf(name: string): string {
    return join(this.#dir, name);
  }

  /** Nothing if there is no such file yet. */
  async readJson(name: string): Promise<unknown> {
    const path = this.pathOf(name);
    if (!existsSync(path)) return undefined;
    const text = new TextDecoder().decode(await readLimited(path, MAX_JSON_BYTES));
    try {
      return JSON.parse(text) ?? undefined;
    } catch {
      throw new Failure(`${path} is damaged`);
    }
  }
}
