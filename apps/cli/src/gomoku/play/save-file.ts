import { existsSync, lstatSync, mkdirSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { extname, isAbsolute, join } from "node:path";
import { type GameRecord, writeRecord } from "@queenstone/core/gomoku";
import { describeFileError, Failure, printable, replaceFile } from "@queenstone/terminal";

/** The file that one game is saved to. */
export class SaveFile {
  readonly #chosen: string | undefined;
  readonly path: string;
  #written = false;
  #fault: string | undefined;

  /** Without a path, a new file in the state folder. Later games are named after `chosen`. */
  constructor(path?: string, chosen: string | undefined = path) {
    this.#chosen = chosen;
    const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
    this.path = path ?? unusedName(join(gamesFolder(), `${time}-${process.pid}.sgf`));
  }

  /** Why the last save failed, if it did. */
  get fault(): string | undefined {
    return this.#fault;
  }

  /** What became of the game, once there was something to save. */
  get summary(): string | undefined {
    return this.#fault ?? (this.#written ? `Saved to ${printable(this.path)}` : undefined);
  }

  save(record: GameRecord): void {
    try {
      if (!this.#chosen) mkdirSync(gamesFolder(), { recursive: true });
      replaceFile(this.path, writeRecord(record, "sgf"));
      this.#written = true;
      this.#fault = undefined;
    } catch (error) {
      this.#fault = printable(`Not saved (${describeFileError(error)}): ${this.path}`);
    }
  }

  /** A file for the next game, beside this one. */
  next(): SaveFile {
    return new SaveFile(this.#chosen && unusedName(this.#chosen), this.#chosen);
  }
}

/** The game in the state folder that was saved last. */
export function lastSavedGame(): string {
  const folder = gamesFolder();
  const paths = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".sgf"))
    .map((name) => ({ path: join(folder, name), time: lstatSync(join(folder, name)).mtimeMs }));
  const last = paths.sort((a, b) => a.time - b.time).at(-1);
  if (!last) throw new Failure(`there is no saved game in ${folder}`);
  return last.path;
}

function gamesFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: LOCALAPPDATA ?? join(homedir(), "AppData", "Local"),
    darwin: join(homedir(), "Library", "Application Support"),
  };
  const state =
    XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)
      ? XDG_STATE_HOME
      : (usual[process.platform] ?? join(homedir(), ".local", "state"));
  return join(state, "queenstone", "games");
}

/** `game.sgf`, or else the first free one of `game.2.sgf`, `game.3.sgf` and so on. */
function unusedName(path: string): string {
  const ending = extname(path);
  const stem = path.slice(0, path.length - ending.length);
  let name = path;
  for (let number = 2; existsSync(name); number++) name = `${stem}.${number}${ending}`;
  return name;
}
