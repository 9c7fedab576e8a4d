import { solutions } from "@queenstone/solver/queens";
import { EXIT, Failure } from "@queenstone/terminal";
import { FORMATS, type FormatName } from "./formats.js";
import { printSolutions } from "./printer.js";

export interface ListFlags {
  readonly unique?: boolean;
  readonly limit?: number;
  readonly format: FormatName;
  readonly json?: boolean;
}

export async function list(
  n: number,
  { unique, limit = Infinity, format, json }: ListFlags,
): Promise<void> {
  const found = solutions(n, { unique });
  if (limit === 0) return;
  const printed = await printSolutions(
    found,
    { n, format: FORMATS[json ? "json" : format], limit },
    process.stdout,
  );
  if (printed === 0) throw new Failure(`n = ${n} has no solution`, EXIT.negative);
}
