import { solutions } from "@queenstone/solver/queens";
import { EXIT, Failure } from "@queenstone/terminal";
import { FORMATS, type FormatName } from "./formats.js";
import { printSolutions } from "./printer.js";

export interface ListFlags {
  readonly unique?: boolean;
  readonly limit?: number;
  readonly format: FormatName;
}

export async function list(
  n: number,
  { unique, limit = Infinity, format }: ListFlags,
): Promise<void> {
  const found = solutions(n, { unique });
  if (limit === 0) return;
  const printed = await printSolutions(
    found,
    { n, format: FORMATS[format], limit },
    process.stdout,
  );
  if (printed === 0) throw new Failure(`n = ${n} has no solution`, EXIT.negative);
}
