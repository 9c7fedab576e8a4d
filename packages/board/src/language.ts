// Which language an element speaks.

export type Language = "en" | "zh-Hans" | "zh-Hant";

/** Follows the nearest `lang`, also out of a shadow root. Any language but Chinese gets English. */
export function languageOf(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (typeof tag !== "string") {
    const { host } = element.getRootNode() as Partial<ShadowRoot>;
    return host instanceof Element ? languageOf(host) : "en";
  }
  try {
    const { script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return script === "Hans" || script === "Hant" ? `zh-${script}` : "en";
  } catch {
    return "en";
  }
}

/** Calls `onChange` when a `lang` that may concern the element changes. Returns how to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (const root of [element.getRootNode(), element.ownerDocument]) {
    observer.observe(root, { attributeFilter: ["lang"], subtree: true });
  }
  return () => observer.disconnect();
}
