// The gomoku board as SVG, with one unit between lines. It needs no style sheet, so it can be saved.

import { formatMove, opponentOf } from "@queenstone/core/gomoku";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { indexes } from "../grid.js";
import { drawMark } from "./mark-drawing.js";
import type { CheckedMark } from "./marks.js";
import type { Palette } from "./palette.js";
import type { Position, Stone } from "./position.js";
import { drawAt, drawStone, drawText, GRADIENTS, STONE_RADIUS } from "./shapes.js";

export interface Scene {
  readonly position: Position;
  readonly marks: readonly CheckedMark[];
  readonly numbers: boolean;
  readonly coordinates: boolean;
}

/** From the outer lines to the wood's edge, and the wood's whole side. */
export function measure({ position, coordinates }: Scene): { margin: number; side: number } {
  const margin = coordinates ? 1.15 : 0.7;
  return { margin, side: position.record.size - 1 + 2 * margin };
}

export function drawBoard(scene: Scene, palette: Palette): TemplateResult {
  const { position, marks, coordinates } = scene;
  const { size } = position.record;
  const { margin, side } = measure(scene);
  const cover = (fill: string): TemplateResult =>
    svg`<rect x=${-margin} y=${-margin} width=${side} height=${side} fill=${fill} />`;
  // The grain goes over the patches that hide the lines behind labels, so that they do not show.
  const patches = marks
    .filter(({ shape }) => shape === "label")
    .map(({ point }) => drawAt(point, size, svg`<circle r="0.46" fill=${palette.wood} />`));
  const cross = svg`<path class="forbidden" d="M-.2-.2l.4.4m0-.4l-.4.4" stroke=${palette.alarm} stroke-width="0.09" stroke-linecap="round"/>`;
  const layers = [
    GRADIENTS,
    cover(palette.wood),
    drawLines(size, palette),
    patches,
    cover("url(#grain)"),
    coordinates ? drawCoordinates(size, palette) : nothing,
    position.forbidden.map((point) => drawAt(point, size, cross)),
    [...position.stones.values()].map((stone) =>
      drawAt(stone.point, size, drawPlacedStone(stone, scene, palette)),
    ),
    marks.map((mark) =>
      drawAt(mark.point, size, drawMark(mark, position.stones.get(mark.point)?.colour, palette)),
    ),
  ];
  return html`<svg viewBox="${-margin} ${-margin} ${side} ${side}" aria-hidden="true" text-anchor="middle" font-family="system-ui, sans-serif" text-rendering="geometricPrecision">${layers}</svg>`;
}

function drawPlacedStone(stone: Stone, scene: Scene, palette: Palette): TemplateResult {
  const { point, colour, number } = stone;
  const { position, numbers, marks } = scene;
  const isLast = number === position.step;
  const isWinning = position.game?.line.includes(point);
  // A mark takes the middle of the stone, unless it is an empty ring.
  const isMarked = marks.some(
    (mark) => mark.point === point && (mark.shape !== "ring" || mark.text),
  );
  const hasRim = isWinning || (isLast && (numbers || isMarked));
  const parts = [
    drawStone(colour, palette),
    hasRim
      ? svg`<circle r=${STONE_RADIUS} fill="none" stroke=${palette.alarm} stroke-width="0.08"/>`
      : nothing,
    numbers && number && !isMarked ? drawText(`${number}`, palette[opponentOf(colour)]) : nothing,
    isLast && !numbers && !isMarked ? svg`<circle r="0.13" fill=${palette.last} />` : nothing,
  ];
  return svg`<g class="stone${isLast ? " last" : ""}${isWinning ? " winning" : ""}">${parts}</g>`;
}

function drawLines(size: number, { line }: Palette): TemplateResult {
  const last = size - 1;
  const inset = size > 12 ? 3 : 2;
  const corners = size > 8 ? [inset, last - inset] : [];
  const stars = corners.flatMap((x) => corners.map((y) => [x, y]));
  if (size % 2 === 1) stars.push([last / 2, last / 2]);
  const path = indexes(size).map((at) => `M0 ${at}H${last}M${at} 0V${last}`);
  return svg`<path d=${path.join("")} stroke=${line} stroke-width="0.028" opacity="0.8"/>
    <rect width=${last} height=${last} fill="none" stroke=${line} stroke-width="0.05"/>
    ${stars.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="0.09" fill=${line} />`)}`;
}

function drawCoordinates(size: number, { line }: Palette): TemplateResult {
  const labels = indexes(size).map(
    (at) => svg`<text x=${at} y=${size - 0.22} dy="0.3em">${formatMove(at, size).charAt(0)}</text>
      <text x="-0.8" y=${at} dy="0.35em">${size - at}</text>`,
  );
  return svg`<g fill=${line} font-size=${0.2 + size / 85}>${labels}</g>`;
}
