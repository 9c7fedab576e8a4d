import { join } from "node:path";
import { Failure } from "@queenstone/terminal";
import { z } from "zod";
import { ROOT } from "../checkout.js";
import { parseJson, readText } from "./json-file.js";

export interface MetricRule {
  readonly pattern: string;
  readonly better: "lower" | "higher" | "neither";
  /** A change for the worse by more than this share is a regression. */
  readonly tolerance?: number;
  /** A value beyond this is a regression. */
  readonly budget?: number;
}

export type RuleBook = (name: string) => MetricRule;

const PATH = join(ROOT, "bench", "metrics.json");

const FILE = z.object({
  rules: z.array(
    z.strictObject({
      pattern: z.string(),
      better: z.enum(["lower", "higher", "neither"]),
      tolerance: z.number().nonnegative().optional(),
      budget: z.number().optional(),
    }),
  ),
});

export function loadRules(): RuleBook {
  const { rules } = parseJson(readText(PATH), FILE, PATH);
  return (name) => {
    const rule = rules.find(({ pattern }) => fits(name, pattern));
    if (!rule) throw new Failure(`${PATH} has no rule for ${name}`);
    return rule;
  };
}

function fits(name: string, pattern: string): boolean {
  const parts = pattern.split("*").map((part) => part.replace(/[^\w]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "s").test(name);
}
