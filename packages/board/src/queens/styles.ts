import { BOARD_STYLES } from "../styles.js";

export const STYLES: string = `${BOARD_STYLES}
.board {
  --advice: var(--queenstone-advice, #0b6e62);
  --alarm: var(--queenstone-alarm, #c62f1d);
}
svg { background: var(--queenstone-frame, #243435) }
.light { fill: var(--queenstone-light-square, #f1e8d3) }
.dark { fill: var(--queenstone-dark-square, #9dbbad) }
.coordinates {
  fill: var(--queenstone-light-square, #f1e8d3);
  font-family: system-ui, sans-serif;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
.attacked { fill: var(--alarm); opacity: 0.55 }
.rays { stroke: var(--alarm); stroke-width: 0.06; stroke-linecap: round; opacity: 0.8 }
.queen, .probe { fill: currentColor; stroke: currentColor; stroke-linejoin: round }
.queen { color: var(--queenstone-queen, #182425); stroke-width: 0.03 }
.probe { color: var(--advice); fill-opacity: 0.25; stroke-width: 0.08 }
.conflicting { fill: var(--alarm); stroke: color-mix(in srgb, var(--alarm) 60%, #000) }
.reject { color: var(--alarm) }
.remove { color: #a66a00 }
@media (hover: hover) {
  .open:hover { background: color-mix(in srgb, var(--advice) 20%, transparent) }
}
`;
