import { html, type TemplateResult } from "lit-html";
import type { Position } from "./position.js";
import type { Words } from "./words.js";

/** Each button's strokes on a grid of 24, how far it steps, and the key that does the same. */
const BUTTONS = [
  { name: "first", icon: "M6 6v12M18 6l-7 6 7 6", by: -Infinity, key: "Home" },
  { name: "previous", icon: "m15 6-7 6 7 6", by: -1, key: "ArrowLeft" },
  { name: "next", icon: "m9 6 7 6-7 6", by: 1, key: "ArrowRight" },
  { name: "last", icon: "M18 6v12M6 6l7 6-7 6", by: Infinity, key: "End" },
] as const;

/** A disabled button stays focusable, so that the keyboard's place is not lost at either end. */
export function stepButtons(
  { step, record }: Position,
  words: Words,
  stepBy: (by: number) => void,
): TemplateResult {
  const { length } = record.moves;
  const buttons = BUTTONS.map(
    ({ name, icon, by }) =>
      html`<button type="button" part="button" aria-label=${words.buttons[name]} title=${words.buttons[name]} aria-disabled=${step === (by < 0 ? 0 : length)} @click=${() => stepBy(by)}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg></button>`,
  );
  function onKeyDown(event: KeyboardEvent): void {
    const button = BUTTONS.find(({ key }) => key === event.key);
    if (!button || event.altKey || event.metaKey) return;
    event.preventDefault();
    stepBy(button.by);
  }
  return html`<div class="controls" part="controls" role="group" aria-label=${words.steps} @keydown=${onKeyDown}>${buttons.slice(0, 2)}<span class="counter" part="counter">${step} / ${length}</span>${buttons.slice(2)}</div>`;
}
