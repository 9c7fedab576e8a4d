// The square that holds a board's drawing, and the invisible cells over it for the pointer, the
// keyboard and screen readers. They follow ARIA's grid pattern.

import { html, nothing, type TemplateResult } from "lit-html";

interface Cells {
  readonly label: string;
  readonly size: number;
  /** From the board's edge to the cells, as a share of its side. */
  readonly inset: number;
  /** Cells are numbered in reading order. */
  readonly describe: (cell: number) => string;
  /** Whether the pointer invites a click. */
  readonly isOpen: (cell: number) => boolean;
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

export function indexes(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** A board without cells. */
export function picture(drawing: TemplateResult, label: string): TemplateResult {
  return html`<div class="board" part="board" role="img" aria-label=${label}>${drawing}</div>`;
}

export class Grid {
  readonly #onPick: (cell: number) => void;
  readonly #requestRender: () => void;
  #size = 0;
  /** The one cell that Tab stops at. */
  #cursor = 0;

  constructor(onPick: (cell: number) => void, requestRender: () => void) {
    this.#onPick = onPick;
    this.#requestRender = requestRender;
  }

  over(drawing: TemplateResult, { label, size, inset, describe, isOpen }: Cells): TemplateResult {
    if (size !== this.#size) [this.#size, this.#cursor] = [size, (size >> 1) * (size + 1)];
    const cellAt = (cell: number): TemplateResult =>
      html`<div role="gridcell" data-cell=${cell} class=${isOpen(cell) ? "open" : nothing} tabindex=${cell === this.#cursor ? 0 : -1} aria-label=${describe(cell)}></div>`;
    const rows = indexes(size).map(
      (y) => html`<div role="row">${indexes(size).map((x) => cellAt(y * size + x))}</div>`,
    );
    // The style is set as a property, which a content security policy allows.
    return html`<div class="board" part="board">${drawing}<div class="grid" role="grid" aria-label=${label} .style=${`inset: ${100 * inset}%`} @mousedown=${releaseFocus} @click=${this.#onClick} @focusin=${this.#visit} @keydown=${this.#onKeyDown}>${rows}</div></div>`;
  }

  /** Moves the cursor to the event's cell. Returns whether it had one. */
  readonly #visit = (event: Event): boolean => {
    const { cell } = (event.target as HTMLElement).dataset;
    if (cell === undefined) return false;
    this.#cursor = Number(cell);
    this.#requestRender();
    return true;
  };

  readonly #onClick = (event: MouseEvent): void => {
    if (this.#visit(event)) this.#onPick(this.#cursor);
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const picks = event.key === "Enter" || event.key === " ";
    if (event.altKey || event.metaKey || !(arrow || picks) || !this.#visit(event)) return;
    event.preventDefault();
    const [cell, size] = [this.#cursor, this.#size];
    if (arrow) {
      const [x, y] = [(cell % size) + arrow[0], Math.floor(cell / size) + arrow[1]].map((line) =>
        Math.max(0, Math.min(line, size - 1)),
      );
      const grid = event.currentTarget as HTMLElement;
      grid.querySelector<HTMLElement>(`[data-cell="${y! * size + x!}"]`)!.focus();
    } else if (!event.repeat) this.#onPick(cell);
  };
}

/**
 * A click gives the grid no focus, so the arrow keys stay with the page. It does take the focus from
 * any other control, or those keys would go on changing a dropdown.
 */
function releaseFocus(event: MouseEvent): void {
  event.preventDefault();
  const grid = event.currentTarget as HTMLElement;
  let focused = grid.ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (!grid.contains(focused)) (focused as HTMLElement | null)?.blur();
}
