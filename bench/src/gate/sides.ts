import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const SIDES = ["base", "head"] as const;
export type Side = (typeof SIDES)[number];

/** The root folder of each side's built checkout. */
export type Roots = Readonly<Record<Side, string>>;

/** A module of one side's built bench, or nothing if that revision does not have it. */
export async function importFrom<Module>(root: string, file: string): Promise<Module | undefined> {
  const path = join(root, "bench", "dist", file);
  return existsSync(path) ? import(pathToFileURL(path).href) : undefined;
}
