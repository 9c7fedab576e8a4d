import { BOARD_STYLES } from "../styles.js";
import { THEMED_PALETTE } from "./palette.js";

export const STYLES: string = `${BOARD_STYLES}
[role=gridcell] { border-radius: 50% }
@media (hover: hover) {
  .open:hover { background: radial-gradient(closest-side, var(--stone) 88%, transparent 92%) }
}
.black-to-move { --stone: color-mix(in srgb, ${THEMED_PALETTE.black} 53%, transparent) }
.white-to-move { --stone: color-mix(in srgb, ${THEMED_PALETTE.white} 73%, transparent) }
.black-to-move, .white-to-move { border-radius: inherit }
@media (prefers-reduced-motion: no-preference) {
  .board:not([role]) .last { animation: land 0.14s ease-out }
  .board:not([role]) .winning { animation: flash 0.5s 4 }
}
@keyframes land { from { scale: 1.25; opacity: 0.4 } }
@keyframes flash { 50% { opacity: 0.25 } }
.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  margin-top: 0.25em;
  direction: ltr;
}
.counter { min-width: 4.5em; text-align: center; font-variant-numeric: tabular-nums }
.status { margin: 0; text-align: center }
button {
  flex: 0 1 44px;
  min-width: 24px;
  height: 44px;
  padding: 0;
  border: 0;
  border-radius: 0.5em;
  background: none;
  color: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
button svg {
  width: 20px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
  vertical-align: middle;
}
button[aria-disabled=true] { opacity: 0.4; cursor: default }
@media (hover: hover) { button[aria-disabled=false]:hover { background: #8883 } }
`;
