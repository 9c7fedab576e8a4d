import { Failure } from "@queenstone/terminal";
import { z } from "zod";
import { type Run, SUITES } from "../results.js";
import { parseJson, readText } from "./json-file.js";

const time = z.number().positive();
const date = z.iso.datetime({ offset: true });

const RUN: z.ZodType<Run> = z.object({
  format: z.literal("queenstone-bench", "this is no result of pnpm bench"),
  version: z.literal(1, "this release reads version 1; the file may come from a later one"),
  date,
  quick: z.boolean(),
  commit: z.object({ hash: z.string(), date, subject: z.string(), dirty: z.boolean() }).nullable(),
  machine: z.object({
    cpu: z.string(),
    cores: z.number(),
    platform: z.string(),
    arch: z.string(),
    node: z.string(),
    v8: z.string(),
  }),
  results: z.array(
    z.object({
      suite: z.enum(SUITES),
      contest: z.string(),
      implementation: z.string(),
      answer: z.string().nullable(),
      medianMs: time,
      spread: z.number(),
      samplesMs: z.array(time).min(1),
    }),
  ),
  figures: z.record(z.string(), z.number()),
});

export function parseRun(text: string, where: string): Run {
  return parseJson(text, RUN, where);
}

/**
 * The runs in a result file or a history, which has one on each line. A line that cannot be read is
 * left out with a warning, so a torn one costs nothing else.
 */
export function readRuns(path: string, warn: (message: string) => void): Run[] {
  const text = readText(path);
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ line, number: i + 1 }))
    .filter(({ line }) => line.trim());
  if (lines.length === 0) throw new Failure(`${path} is empty`);
  // A history's runs start at the margin, and a result file's content is indented.
  if (lines.length === 1 || !lines.some(({ line }) => line.startsWith('{"')))
    return [parseRun(text, path)];

  const faults: string[] = [];
  const runs = lines.flatMap(({ line, number }) => {
    try {
      return parseRun(line, `${path}, line ${number}`);
    } catch (error) {
      faults.push((error as Failure).message);
      return [];
    }
  });
  if (runs.length === 0) throw new Failure(faults[0]!);
  for (const fault of faults) warn(`left out ${fault}`);
  return runs;
}
