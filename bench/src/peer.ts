import { quote } from "@queenstone/core/internal";
import { typedPath } from "./checkout.js";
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
export function reportedTime(output: string, n: number): number | undefined {
  const total = publishedCount(n);
  const { count, ms } = readReport(output.trim(), n);
  if (count === total) return ms || undefined;
  const printed = count === undefined ? `no count in ${quote(output.trim())}` : count;
  throw new Error(`wrong answer: ${printed} instead of ${total}`);
}

/** A whole number, which may be grouped in thousands, and is no part of a word or a decimal. */
const WHOLE_NUMBER = /(?<![\w.])(?:\d{1,3}(?:,\d{3})+|\d+)(?!\w|\.\d)/g;

function readReport(output: string, n: number): { count?: number; ms?: number } {
  const lastLine = output.split("\n").at(-1)!;
  const [count, ms] = [/"total":\s*"?(\d+)/, /"ms":\s*([\d.]+)/].map(
    (key) => key.exec(lastLine)?.[1],
  );
  if (count) return { count: Number(count), ms: Number(ms) };

  // Programs like to repeat the size first. For n = 1 that is the count as well.
  const pair = /^(\d+)\s+(\d+(?:\.\d+)?)$/.exec(lastLine);
  if (pair && (n === 1 || Number(pair[1]) !== n))
    return { count: Number(pair[1]), ms: Number(pair[2]) };
  const numbers = (output.match(WHOLE_NUMBER) ?? []).map((digits) =>
    Number(digits.replaceAll(",", "")),
  );
  return { count: numbers.find((number) => n === 1 || number !== n) };
}

export function peerEntrant({ name, command }: Peer, n: number): Entrant {
  const closing = new AbortController();
  return {
    name,
    prepare: async () => publishedCount(n),
    async time() {
      const start = performance.now();
      const line = command.replaceAll("{n}", String(n));
      const options = { shell: true, cwd: typedPath("."), signal: closing.signal };
      const output = await outputOf(line, [], options);
      const wholeProcess = performance.now() - start;
      return reportedTime(output, n) ?? wholeProcess;
    },
    close: () => closing.abort(),
  };
}
