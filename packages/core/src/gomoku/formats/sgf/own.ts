import { QueenstoneError } from "../../../error.js";
import type { GameTree } from "../../tree/tree.js";
import { Source } from "../source.js";
import { readSgf } from "./reader.js";

/** Reads back what `writeSgf` wrote. Unlike `readTrees`, it brings no other format into a bundle. */
export function readOwnSgf(text: string): GameTree {
  const reading = { mainLineOnly: false, isWanted: () => true, warn: (): void => {} };
  const [tree] = readSgf(new Source(text, undefined, undefined), reading);
  if (tree instanceof QueenstoneError) throw tree;
  return tree!;
}
