import { computed, effect, signal } from "@preact/signals";
import { store, stored } from "./storage.js";
import { DICTIONARIES, type Language, languageFor } from "./text/languages.js";

export const THEMES = ["system", "light", "dark"] as const;
export const ZOOMS = [60, 80, 100, 125, 150] as const;
export const LINE_COUNTS = [1, 3, 5] as const;

/** What each preference may be. */
const CHOICES = {
  language: [null, ...(Object.keys(DICTIONARIES) as Language[])],
  theme: THEMES,
  numbers: [false, true],
  confirm: [false, true],
  sound: [false, true],
  music: [false, true],
  zoom: ZOOMS,
  lines: LINE_COUNTS,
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
};

export function preferencesFrom(saved: Record<string, unknown>): Preferences {
  const valid = Object.entries(CHOICES)
    .filter(([name, choices]) => (choices as readonly unknown[]).includes(saved[name]))
    .map(([name]) => [name, saved[name]]);
  return { ...DEFAULTS, ...Object.fromEntries(valid) };
}

export const preferences = signal(preferencesFrom(stored("preferences")));
export const language = computed(
  () => preferences.value.language ?? languageFor(navigator.languages),
);
/** The page's words, in its language. */
export const text = computed(() => DICTIONARIES[language.value]);

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  store("preferences", preferences.value);
}

export function followPreferences(): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = preferences.value.theme;
  });
}
