import type { Rule } from "../rules.js";

/** The Gomocup protocol's numbers, which c-gomoku-cli writes into SGF. */
const BY_NUMBER: Readonly<Record<number, Rule>> = {
  0: "freestyle",
  1: "standard",
  4: "renju",
  8: "caro-overline",
  9: "caro",
};

/** The first that matches counts. Renju's opening rules stand for renju itself. */
const BY_NAME: readonly (readonly [RegExp, Rule])[] = [
  [/renju|\brif\b|yamaguchi|soosyrv|taraguchi|tarannikov|[連连]珠/i, "renju"],
  [/caro[ _-]?overline/i, "caro-overline"],
  [/caro/i, "caro"],
  [/free|fast/i, "freestyle"],
  [/standard|exact/i, "standard"],
];

/** The rule that SGF's RU or a Gomocup league's name points to. */
export function ruleFromHint(hint: string): Rule | undefined {
  if (/^\s*\d+\s*$/.test(hint)) return BY_NUMBER[Number(hint)];
  return BY_NAME.find(([pattern]) => pattern.test(hint))?.[1];
}
