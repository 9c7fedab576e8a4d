import { solutions } from "@queenstone/solver/queens";
import { EXIT, Failure } from "@queenstone/terminal";
import { streamToStdout } from "../stream.js";
import { FORMATS, type FormatName } from "./formats.js";

export interface ListFlags {
  readonly unique?: boolean;
  readonly limit?: number;
  readonly format: FormatName;
}

export async function list(n: number, { unique, limit, format }: ListFlags): Promise<void> {
  const found = solutions(n, { unique });
  if (limit === 0) return;

  let listed = 0;
  function* texts(): Iterable<string> {
    for (const columns of found) {
      yield FORMATS[format](columns, ++listed);
      if (listed === limit) return;
    }
  }

  await streamToStdout(texts());
  if (listed === 0) throw new Failure(`n = ${n} has no solution`, EXIT.negative);
}
