import { type Colour, opponentOf } from "@queenstone/core/gomoku";
import { nothing, svg, type TemplateResult } from "lit-html";
import type { CheckedMark } from "./marks.js";
import type { Palette } from "./palette.js";
import { drawStone, drawText } from "./shapes.js";

const OUTLINES = {
  circle: "M-.24 0a.24 .24 0 1 0 .48 0a.24 .24 0 1 0-.48 0",
  square: "M-.21-.21h.42v.42h-.42z",
  triangle: "M0-.29l.26.45h-.52z",
  cross: "M-.21-.21l.42.42m0-.42l-.42.42",
};

/** Draws a mark around the origin. `stone` is what stands beneath it. */
export function drawMark(
  { shape, text, tone }: CheckedMark,
  stone: Colour | undefined,
  palette: Palette,
): TemplateResult {
  const toned = tone === "advice" || tone === "alarm" ? palette[tone] : undefined;
  const plain = stone ? palette[opponentOf(stone)] : palette.line;
  // The tones are too dark to be read on a black stone.
  const ink = stone === "black" ? plain : (toned ?? plain);
  const opacity = tone === "faint" ? 0.55 : nothing;
  const write = (fill: string, largest?: number): unknown =>
    text ? drawText(text, fill, largest) : nothing;

  switch (shape) {
    case "label":
      return svg`<g class="label" opacity=${opacity}>${write(ink, 0.6)}</g>`;
    case "dot":
      return svg`<circle class="dot" r="0.15" fill=${ink} opacity=${opacity} />`;
    case "ring": {
      const colour = toned ?? palette.line;
      return svg`<g opacity=${opacity}><circle class="ring" r="0.52" fill=${colour} fill-opacity="0.18" stroke=${colour} stroke-width="0.09"/>${write(ink)}</g>`;
    }
    case "candidate": {
      const isFaint = tone === "faint";
      const colour = isFaint ? palette.advice : (toned ?? palette.line);
      return svg`<circle class="candidate" r="0.44" fill=${isFaint ? palette.faint : colour} stroke=${colour} stroke-width="0.05"/>${write(isFaint ? palette.black : palette.white)}`;
    }
    case "black":
    case "white":
      return svg`<g class="continuation" transform="scale(0.72)" opacity=${opacity}><g opacity="0.66">${drawStone(shape, palette)}</g>${write(palette[opponentOf(shape)])}</g>`;
    default:
      return svg`<path class=${shape} d=${OUTLINES[shape]} fill="none" stroke=${ink} stroke-width="0.08" stroke-linejoin="round" stroke-linecap="round" opacity=${opacity} />`;
  }
}
