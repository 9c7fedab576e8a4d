import { quote } from "@queenstone/core";
import { outputOf } from "./command.js";
import type { Entrant } from "./entrant.js";
import { publishedCount } from "./published.js";

/** An outside program that counts queens. */
export interface Peer {
  readonly name: string;
  /** A shell command, with `{n}` for the board's size. */
  readonly command: string;
}

/** Reads `name: command` or a bare command. Without `{n}`, the size becomes its last argument. */
export function parsePeer(text: string): Peer {
  const [, label, rest] = /^(?:([\p{L}\d_.+-]+): )?(.*)$/su.exec(text.trim())!;
  const command = rest!.includes("{n}") ? rest! : `${rest} {n}`;
  const program = command.trim().split(" ")[0]!.split(/[\\/]/).at(-1)!;
  return { name: label ?? program, command };
}

/** Checks a peer's output, and returns the milliseconds that it reports, if it does. */
export function reportedTime(output: string, total: number): number | undefined {
  const lastLine = output.trim().split("\n").at(-1)!.trim();
  const [count, ms] =
    /^(\d+)\s+(\d+(?:\.\d+)?)$/.exec(lastLine)?.slice(1) ??
    [/"total":\s*"?(\d+)/, /"ms":\s*(\d+(?:\.\d+)?)/].map((key) => key.exec(lastLine)?.[1]);
  if (count !== undefined && Number(count) === total) return Number(ms) || undefined;

  // Any other program may say what it likes, as long as the count is among it.
  const numbers = output.match(/\d+(?:[.,_]\d+)*/g)?.map((number) => number.replace(/[,_]/g, ""));
  if (numbers?.includes(String(total))) return undefined;
  throw new Error(`wrong answer: expected ${total}, but it printed ${quote(lastLine)}`);
}

export function peerEntrant({ name, command }: Peer, n: number): Entrant {
  const closing = new AbortController();
  return {
    name,
    prepare: async () => publishedCount(n),
    async time() {
      const start = performance.now();
      const line = command.replaceAll("{n}", String(n));
      // pnpm runs scripts in the workspace's root, but the command was typed in INIT_CWD.
      const options = { shell: true, cwd: process.env.INIT_CWD, signal: closing.signal };
      const output = await outputOf(line, [], options);
      const wholeProcess = performance.now() - start;
      return reportedTime(output, publishedCount(n)) ?? wholeProcess;
    },
    close: () => closing.abort(),
  };
}
