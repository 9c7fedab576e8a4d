// The gomoku board's colours. A page changes one with the CSS property `--queenstone-<name>`.

type Name = "wood" | "line" | "black" | "white" | "last" | "advice" | "alarm" | "faint";

export type Palette = Readonly<Record<Name, string>>;

const DEFAULTS: Palette = {
  wood: "#e6c17f",
  line: "#4a3414",
  black: "#1b1d1e",
  white: "#f4f1e9",
  last: "#e8452c",
  advice: "#0b6e62",
  alarm: "#c62f1d",
  faint: "#a9dccf",
};

function paletteOf(colourOf: (name: Name) => string): Palette {
  const names = Object.keys(DEFAULTS) as Name[];
  return Object.fromEntries(names.map((name) => [name, colourOf(name)])) as Palette;
}

export const THEMED_PALETTE: Palette = paletteOf(
  (name) => `var(--queenstone-${name}, ${DEFAULTS[name]})`,
);

/** The colours as they are inside this shadow root now, for a picture that leaves the page. */
export function resolvedPalette(root: ShadowRoot): Palette {
  const probe = root.appendChild(document.createElement("span"));
  const palette = paletteOf((name) => {
    probe.style.cssText = `forced-color-adjust: none; color: ${THEMED_PALETTE[name]}`;
    return getComputedStyle(probe).color || DEFAULTS[name];
  });
  probe.remove();
  return palette;
}
