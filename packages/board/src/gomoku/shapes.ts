// The stones and texts of which both a position and its marks are drawn.

import type { Colour, Point } from "@queenstone/core/gomoku";
import { svg, type TemplateResult } from "lit-html";
import type { Palette } from "./palette.js";

export const STONE_RADIUS = 0.46;

/** Only light and shade, so that they suit any colour beneath. */
export const GRADIENTS: TemplateResult = svg`<defs>
  <linearGradient id="grain" x2="1" y2="0.35">
    <stop stop-color="#fff" stop-opacity="0.12"/>
    <stop offset="0.25" stop-color="#fff" stop-opacity="0"/>
    <stop offset="0.5" stop-color="#fff" stop-opacity="0.07"/>
    <stop offset="0.75" stop-color="#502800" stop-opacity="0.05"/>
    <stop offset="1" stop-color="#502800" stop-opacity="0.02"/>
  </linearGradient>
  <radialGradient id="black-gloss" cx="0.36" cy="0.3" r="0.7">
    <stop stop-color="#fff" stop-opacity="0.3"/>
    <stop offset="0.5" stop-color="#888" stop-opacity="0.07"/>
    <stop offset="1" stop-opacity="0.55"/>
  </radialGradient>
  <radialGradient id="white-gloss" cx="0.38" cy="0.32" r="0.75">
    <stop stop-color="#fff" stop-opacity="0.9"/>
    <stop offset="0.6" stop-color="#fff" stop-opacity="0"/>
    <stop offset="0.6" stop-color="#2b1a02" stop-opacity="0"/>
    <stop offset="1" stop-color="#2b1a02" stop-opacity="0.22"/>
  </radialGradient>
  <radialGradient id="shadow">
    <stop offset="0.7" stop-color="#2b1a02" stop-opacity="0.5"/>
    <stop offset="1" stop-color="#2b1a02" stop-opacity="0"/>
  </radialGradient>
</defs>`;

export function drawAt(point: Point, size: number, content: unknown): TemplateResult {
  return svg`<g transform="translate(${point % size} ${Math.floor(point / size)})">${content}</g>`;
}

export function drawStone(colour: Colour, palette: Palette): TemplateResult {
  return svg`<circle r=${STONE_RADIUS + 0.07} cx="0.03" cy="0.06" fill="url(#shadow)"/><circle r=${STONE_RADIUS} fill=${palette[colour]} /><circle r=${STONE_RADIUS} fill="url(#${colour}-gloss)"/>`;
}

/** A text may be this many Latin letters wide. */
const WIDEST_TEXT = 6;

/** Chinese characters and emoji are about twice as wide as Latin letters. */
function widthOf(characters: readonly string[]): number {
  return characters.reduce((sum, each) => sum + (each.codePointAt(0)! < 0x2e80 ? 1 : 1.7), 0);
}

/** Draws a text that fits on one point, however long it is. */
export function drawText(text: string, fill: string, largest = 0.44): TemplateResult {
  const characters = [...text].slice(0, WIDEST_TEXT + 1);
  while (widthOf(characters) > WIDEST_TEXT) characters.splice(-2, 2, "…");
  const fontSize = Math.min(largest, 1.25 / (widthOf(characters) + 0.6));
  return svg`<text fill=${fill} font-size=${fontSize.toFixed(2)} font-weight="600" dy="0.35em">${characters.join("")}</text>`;
}
