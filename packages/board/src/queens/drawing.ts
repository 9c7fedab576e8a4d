// The chessboard as SVG, with squares of one unit. Row 0 is at the bottom, as rank 1.

import { attackingPairs } from "@queenstone/core/internal";
import { attacks, formatSquare, type Square } from "@queenstone/core/queens";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { indexes } from "../grid.js";
import type { QueensProbe } from "./position.js";

export interface Scene {
  readonly n: number;
  readonly queens: readonly Square[];
  readonly probe: QueensProbe | undefined;
  readonly showsAttacks: boolean;
  readonly coordinates: boolean;
}

const CROWN = svg`<path d="M.17.33l.17.2L.5.24l.16.29.17-.2-.09.35H.26zM.26.72h.48v.07H.26z"/><circle cx=".17" cy=".31" r=".055"/><circle cx=".5" cy=".21" r=".055"/><circle cx=".83" cy=".31" r=".055"/>`;

/** The width of the frame, and the board's whole side. */
export function measure({ n, coordinates }: Scene): { margin: number; side: number } {
  const margin = n / (coordinates ? 22 : 60);
  return { margin, side: n + 2 * margin };
}

/** Cells are numbered in reading order. */
export function squareAt(cell: number, n: number): Square {
  return { row: n - 1 - Math.floor(cell / n), column: cell % n };
}

export function queenOn({ queens }: Scene, { row, column }: Square): Square | undefined {
  return queens.find((queen) => queen.row === row && queen.column === column);
}

export function isAttacked({ queens }: Scene, square: Square): boolean {
  return queens.some((queen) => attacks(queen, square));
}

export function drawBoard(scene: Scene): TemplateResult {
  const { n, queens, probe, showsAttacks, coordinates } = scene;
  const { margin, side } = measure(scene);
  const place = ({ row, column }: Square): string => `translate(${column} ${n - 1 - row})`;
  const centre = ({ row, column }: Square): string => `${column + 0.5} ${n - 0.5 - row}`;
  const squares = indexes(n * n).map((cell) => squareAt(cell, n));
  const dark = squares
    .filter(({ row, column }) => (row + column) % 2 === 0)
    .map(({ row, column }) => `M${column} ${n - 1 - row}h1v1h-1z`);
  const attacked = showsAttacks
    ? squares.filter((square) => !queenOn(scene, square) && isAttacked(scene, square))
    : [];
  const rays =
    probe?.action === "reject"
      ? queens.filter((queen) => attacks(queen, probe)).map((queen) => [queen, probe] as const)
      : attackingPairs(queens);
  const layers = [
    svg`<rect class="light" width=${n} height=${n} /><path class="dark" d=${dark.join("")} />`,
    coordinates ? drawCoordinates(n, margin) : nothing,
    attacked.map(
      (square) =>
        svg`<circle class="attacked" transform=${place(square)} cx="0.5" cy="0.5" r="0.1"/>`,
    ),
    probe
      ? svg`<rect class="probe ${probe.action}" transform=${place(probe)} x="0.04" y="0.04" width="0.92" height="0.92"/>`
      : nothing,
    svg`<path class="rays" d=${rays.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join("")} />`,
    queens.map(
      (queen) =>
        svg`<g class=${isAttacked(scene, queen) ? "queen conflicting" : "queen"} transform=${place(queen)}>${CROWN}</g>`,
    ),
  ];
  return html`<svg viewBox="${-margin} ${-margin} ${side} ${side}" aria-hidden="true">${layers}</svg>`;
}

function drawCoordinates(n: number, margin: number): TemplateResult {
  const labels = indexes(n).map(
    (line) =>
      svg`<text x=${line + 0.5} y=${n + margin / 2} dy="0.3em">${formatSquare({ row: 0, column: line }).slice(0, -1)}</text>
        <text x=${-margin / 2} y=${n - 0.5 - line} dy="0.35em">${line + 1}</text>`,
  );
  return svg`<g class="coordinates" font-size=${margin * 0.6}>${labels}</g>`;
}
