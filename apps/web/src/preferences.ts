// The visitor's settings, the language among them.

import { computed, effect, signal } from "@preact/signals";
import { store, stored } from "./storage.js";
import { type Dictionary, en } from "./text/en.js";

/** Each language's own name. */
export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" } as const;
export type Language = keyof typeof LANGUAGES;

/** Nobody loads a translation that they do not read. */
const DICTIONARIES: Readonly<Record<Language, () => Promise<Dictionary>>> = {
  en: async () => en,
  "zh-Hans": async () => (await import("./text/zh-hans.js")).zhHans,
  "zh-Hant": async () => (await import("./text/zh-hant.js")).zhHant,
};

/** The first of a browser's languages that the page speaks. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(?:en|zh|yue)\b/i.test(each)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return !/hans/i.test(tag) && /^yue|-(?:hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

export const THEMES = ["system", "light", "dark"] as const;
export const ZOOMS = [60, 80, 100, 125, 150] as const;
export const LINE_COUNTS = [1, 3, 5] as const;
const THREAD_COUNTS = [1, 2, 3, 4, 6, 8, 12, 16] as const;

/** What each preference may be. */
const CHOICES = {
  language: [null, ...(Object.keys(LANGUAGES) as Language[])],
  theme: THEMES,
  numbers: [false, true],
  confirm: [false, true],
  sound: [false, true],
  music: [false, true],
  zoom: ZOOMS,
  lines: LINE_COUNTS,
  threads: THREAD_COUNTS,
} as const;

export type Preferences = {
  readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
};

const DEFAULTS: Preferences = {
  language: null,
  theme: "system",
  numbers: false,
  confirm: false,
  sound: false,
  music: false,
  zoom: 100,
  lines: 3,
  threads: 1,
};

export function preferencesFrom(saved: Record<string, unknown>): Preferences {
  const valid = Object.entries(CHOICES)
    .filter(([name, choices]) => (choices as readonly unknown[]).includes(saved[name]))
    .map(([name]) => [name, saved[name]]);
  return { ...DEFAULTS, ...Object.fromEntries(valid) };
}

export const preferences = signal(preferencesFrom(stored("preferences")));
const wantedLanguage = computed(
  () => preferences.value.language ?? languageFor(navigator.languages),
);
const loaded = signal<{ language: Language; text: Dictionary }>({ language: "en", text: en });
/** The language that the page shows. It follows the wanted one once that has been loaded. */
export const language = computed(() => loaded.value.language);
/** The page's words, in its language. */
export const text = computed(() => loaded.value.text);

/** Threads share memory, which a browser allows only to a page that is cross-origin isolated. */
export function threadChoices(): Preferences["threads"][] {
  return THREAD_COUNTS.filter(
    (count) => count <= (crossOriginIsolated ? navigator.hardwareConcurrency || 1 : 1),
  );
}

export const threads = computed(
  () => threadChoices().findLast((count) => count <= preferences.value.threads)!,
);

/** It stores only the change, on top of whatever other tabs have stored. */
export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  store("preferences", { ...stored("preferences"), ...change });
}

/** Resolves when the page has its words. `onFailure` hears of a translation that cannot be loaded. */
export function followPreferences(onFailure: () => void): Promise<void> {
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith("preferences")) preferences.value = preferencesFrom(stored("preferences"));
  });
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = preferences.value.theme;
  });
  return new Promise((resolve) => {
    wantedLanguage.subscribe((wanted) => {
      const show = (words: Dictionary): void => {
        if (wanted === wantedLanguage.peek()) loaded.value = { language: wanted, text: words };
      };
      void DICTIONARIES[wanted]().then(show, onFailure).then(resolve);
    });
  });
}
