// The names that files give to rules.

import { quote } from "../../error.js";
import { openingRuleIn } from "../opening-rules/names.js";
import { GOMOCUP_RULES, RULES, type Rule } from "../rules.js";

/** Renju's opening rules stand for renju itself. The spellings are without accents. */
const RENJU =
  /renju|\brif\b|yamaguchi|soos[oy]rv|taraguchi|tarannikov|sakata|jonsson|lianhuan|yamasyrv|swap-5|[連连]珠|山口|索索夫|렌주|р[еэ]ндзю/i;

/** The first that matches counts. */
const RULE_NAMES: readonly (readonly [RegExp, Rule])[] = [
  [RENJU, "renju"],
  [/caro[ _-]?overline/i, "caro-overline"],
  [/caro/i, "caro"],
  [/free(?:[ _-]?style)?|fast/i, "freestyle"],
  [/standard|exact(?:ly)?/i, "standard"],
  // The names that renju.net gives to tournament gomoku, in which exactly five wins.
  [/^gomoku - (?:pro|swap|swap ?2)$/i, "standard"],
];

/** Words that may stand beside a rule's name, and do not make it another rule. */
const NEUTRAL_WORDS =
  /gomoku|gomocup|rules?(?:et)?|league|game|board|opening|international|federation|official|classic(?:al)?|traditional|modern|tournament|championship|five|in[ -]a[ -]row|swap|(?:long ?)?pro|\b(?:the|of|with|old|new|n)\b|\dx\d|五子棋|五目並べ|[规規][则則]|[开開]局|[国國][际際]|ルール|오목|규칙|룰|правил[ао]/i;

/** Any other word, as in `Ninuki-renju` or `Not renju`, may change the game. */
const KNOWN_WORDS = new RegExp(
  [...RULE_NAMES.map(([pattern]) => pattern), NEUTRAL_WORDS].map(({ source }) => source).join("|"),
  "gi",
);

/** A rule's name is short, and a longer text is not searched to its end. */
const LONGEST_NAME = 1000;

/** The rule that SGF's RU, a Gomocup league or a database calls by this name, if it is known. */
export function ruleFromName(name: string): Rule | undefined {
  if (/^\s*\d+\s*$/.test(name)) return RULES.find((rule) => GOMOCUP_RULES[rule] === Number(name));
  const plain = name.slice(0, LONGEST_NAME).normalize("NFKD").replace(/\p{M}/gu, "").normalize();
  if (/\p{L}/u.test(plain.replace(KNOWN_WORDS, ""))) return undefined;
  return RULE_NAMES.find(([pattern]) => pattern.test(plain))?.[1];
}

export function unknownRule(name: string): string {
  const fault = openingRuleIn(name) ? "says only how the game opens" : "is unknown";
  return `the rule ${quote(name)} ${fault}, so the game counts as freestyle unless you name its rule`;
}
