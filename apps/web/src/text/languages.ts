import { en } from "./en.js";
import { zhHans } from "./zh-hans.js";
import { zhHant } from "./zh-hant.js";

export type Dictionary = typeof en;

export const DICTIONARIES = { en, "zh-Hans": zhHans, "zh-Hant": zhHant } as const;
export type Language = keyof typeof DICTIONARIES;

/** The first of a browser's languages that the page speaks. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(?:en|zh|yue)\b/i.test(each)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return !/hans/i.test(tag) && /^yue|-(?:hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
