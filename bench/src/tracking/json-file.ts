import { readFileSync, statSync } from "node:fs";
import { describeFileError, Failure } from "@queenstone/terminal";
import type { ZodType } from "zod";

const MAX_MEGABYTES = 256;

/** A file's text. PowerShell's `>` writes UTF-16, and some editors add a byte order mark. */
export function readText(path: string): string {
  try {
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20)
      throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
    const bytes = readFileSync(path);
    // Two zero bytes are no character but what a crash leaves.
    const bigEndian = bytes[0] === 0xfe || (bytes[0] === 0 && bytes[1] !== 0);
    const littleEndian = bytes[0] === 0xff || (bytes[1] === 0 && bytes[0] !== 0);
    return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8").decode(
      bytes,
    );
  } catch (error) {
    throw new Failure(`cannot read ${path}: ${describeFileError(error)}`);
  }
}

/** Parses and checks JSON. `where` names it in a refusal. */
export function parseJson<T>(text: string, schema: ZodType<T>, where: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Failure(`${where} is not valid JSON; it may be cut short`);
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new Failure(`${where}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}`);
}
