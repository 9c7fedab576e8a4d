import { computed } from "@preact/signals";
import { language, text as pageText } from "../../preferences.js";
import { en } from "./en.js";
import { zhHans } from "./zh-hans.js";
import { zhHant } from "./zh-hant.js";

const DICTIONARIES = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

/** The page's words and those of the queens view, which load with it. */
export const text = computed(() => ({ ...pageText.value, ...DICTIONARIES[language.value] }));
