import { MAX_SIZE } from "@queenstone/core/gomoku";
import { Refusal } from "./refusal.js";

/** A whole command. */
export interface Request {
  /** In capitals. */
  readonly command: string;
  /** The rest of its line. */
  readonly text: string;
  /** What stood between it and DONE. */
  readonly lines: string[];
  /** When it arrived, on the clock of `performance.now`. */
  since: number;
  fault?: Refusal;
}

const WITH_LINES = ["BOARD", "YXBOARD", "SWAP2BOARD", "YXBLOCK"];
/** One of these before DONE shows that the manager has given the block up. */
const NEW_BEGINNINGS = [...WITH_LINES, "START", "RECTSTART", "RESTART", "BEGIN", "TURN", "ABOUT"];
/** These may come in the middle of a block. */
const AT_ANY_TIME = ["INFO", "END", "YXSTOP"];
/** A continuous game may name each point twice. */
const MOST_LINES = 2 * MAX_SIZE * MAX_SIZE;

export function wantsAnswer({ command }: Request): boolean {
  return !AT_ANY_TIME.includes(command);
}

/** Gathers lines into requests. */
export class RequestReader {
  #block: Request | undefined;

  /** The requests that this line completes. */
  read(line: string): Request[] {
    const [word = ""] = line.split(/\s/, 1);
    const [command, text] = [word.toUpperCase(), line.slice(word.length).trim()];
    const request: Request = { command, text, lines: [], since: performance.now() };
    const block = this.#block;
    if (AT_ANY_TIME.includes(command)) return [request];
    if (!block) {
      if (!WITH_LINES.includes(command)) return [request];
      this.#block = request;
      return [];
    }

    if (command === "DONE" || NEW_BEGINNINGS.includes(command)) {
      this.#block = undefined;
      block.since = request.since;
      if (command === "DONE") return [block];
      return [{ ...block, fault: new Refusal(`${block.command} has no DONE`) }, ...this.read(line)];
    }
    if (block.lines.length < MOST_LINES) block.lines.push(line);
    else block.fault = new Refusal(`${block.command} may have ${MOST_LINES} lines at most`);
    return [];
  }
}
