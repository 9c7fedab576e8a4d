import { existsSync } from "node:fs";
import {
  type Colour,
  Game,
  type GameRecord,
  type Rule,
  writeRecord,
} from "@queenstone/core/gomoku";
import { Failure, isSameFile } from "@queenstone/terminal";
import { onlyRecordIn, readSource } from "../source.js";
import { playFullScreen } from "./full-screen.js";
import { playInLines } from "./line-mode.js";
import { lastSavedGame, SaveFile } from "./save-file.js";
import { chooseSeats, namesSeats, type SeatFlags } from "./seats.js";

export interface PlayFlags extends SeatFlags {
  readonly size?: number;
  readonly rule?: Rule;
  readonly first?: Colour;
  readonly seed?: number;
  readonly plain?: boolean;
  readonly save?: string;
  readonly force?: boolean;
  readonly resume?: string | true;
}

interface Resumed {
  readonly record: GameRecord;
  readonly path: string;
  /** Whether this command saved the file, so that saving over it loses nothing. */
  readonly ours: boolean;
}

export async function play(flags: PlayFlags): Promise<void> {
  const resumed = flags.resume === undefined ? undefined : await resume(flags.resume, flags);
  const start = resumed?.record ?? new Game(flags).toRecord();
  const arrangement = {
    start,
    seats: chooseSeats(flags, start.names),
    seed: flags.seed,
    file: new SaveFile(savePath(flags, resumed)),
  };
  const onTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  await (onTerminal && !flags.plain ? playFullScreen : playInLines)(arrangement);
}

async function resume(file: string | true, { size, rule, first }: PlayFlags): Promise<Resumed> {
  if (first) throw new Failure("--first is for a new game; a resumed one says who is to move");
  if (file === "-")
    throw new Failure("--resume needs a file, since moves come from standard input");
  const path = file === true ? lastSavedGame() : file;
  const source = await readSource(path);
  const record = onlyRecordIn(source, { size });
  // A converted archive is in our SGF too, but has other names, and play would drop its result.
  const ours =
    String(source.content) === writeRecord(record, "sgf") &&
    namesSeats(record.names) &&
    !record.comments &&
    (rule ?? record.rule) === record.rule;
  return { record: { ...record, rule: rule ?? record.rule }, path, ours };
}

function savePath({ save, force }: PlayFlags, resumed: Resumed | undefined): string | undefined {
  if (save === undefined) return resumed?.ours ? resumed.path : undefined;
  if (save === "" || save === "-") throw new Failure("--save needs a file's name");
  if (force || !existsSync(save) || (resumed && isSameFile(resumed.path, save))) return save;
  throw new Failure(`${save} exists; go on with it with --resume, or replace it with --force`);
}
