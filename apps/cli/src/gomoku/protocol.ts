// What both ends of the Gomocup protocol share. Its points are `x,y`, from 0 at the top left.

import type { Readable } from "node:stream";
import type { Point, Rule } from "@queenstone/core/gomoku";

export const RULE_NUMBERS: Readonly<Record<Rule, number>> = {
  freestyle: 0,
  standard: 1,
  renju: 4,
  "caro-overline": 8,
  caro: 9,
};

/** The third number of a line in BOARD. */
export const FIELD = { own: 1, opponent: 2, wall: 3 } as const;

export const UNLIMITED_MS = 2_147_483_647;

/** The rest of a longer line is dropped, so that no peer can fill the memory. */
const LONGEST_LINE = 4096;

export function formatPoint(point: Point, size: number): string {
  return `${point % size},${Math.floor(point / size)}`;
}

/** The whole numbers in `7,7` or `15 15`, or nothing if the text holds anything else. */
export function numbersIn(text: string): number[] | undefined {
  const words = text.trim().split(/\s*,\s*|\s+/);
  return words.every((word) => /^[+-]?\d+$/.test(word)) ? words.map(Number) : undefined;
}

/** Passes on the lines of each chunk together: trimmed, with any line ending, and none blank. */
export function readLines(input: Readable, onLines: (lines: string[]) => void): void {
  let rest = "";
  const pass = (lines: string[]): void =>
    onLines(lines.map((line) => line.slice(0, LONGEST_LINE).trim()).filter(Boolean));
  input.setEncoding("utf8");
  input.on("data", (chunk: string) => {
    const lines = (rest + chunk).split(/[\r\n]/);
    rest = lines.pop()!.slice(0, LONGEST_LINE);
    pass(lines);
  });
  input.on("end", () => pass([rest]));
}
