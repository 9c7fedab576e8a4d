import { join } from "node:path";
import { z } from "zod";
import { ROOT } from "../checkout.js";
import type { Figures } from "../results.js";
import { saveText } from "../save.js";
import { parseJson, readText } from "./json-file.js";

const PATH = join(ROOT, "bench", "figures.json");

export function recordedFigures(): Figures {
  return parseJson(readText(PATH), z.record(z.string(), z.number()), PATH);
}

export function recordFigures(figures: Figures): void {
  saveText(PATH, `${JSON.stringify(figures, null, 2)}\n`);
}
