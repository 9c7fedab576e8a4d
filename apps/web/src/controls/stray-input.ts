// Keeps the pointer and the keyboard from going astray when the controls change under them.

/** The second click of a double click counts only if it meets the same control as the first. */
export function dropStraySecondClicks(): void {
  let first: { readonly control: Element; readonly label: string } | undefined;
  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("button, dialog");
    const label = `${control?.textContent} ${control?.ariaLabel}`;
    if (event.detail <= 1) first = control ? { control, label } : undefined;
    else if (first && (control !== first.control || label !== first.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
}

/** When the focused control disappears, the nearest part of the page around it takes the focus. */
export function keepFocus(): void {
  let around: EventTarget[] = [];
  addEventListener("focusin", (event) => (around = event.composedPath()));
  addEventListener("pointerdown", () => (around = []));
  new MutationObserver(() => {
    const [focused] = around as Node[];
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const part = around.find(
      (each) => each instanceof HTMLElement && each.isConnected && each.checkVisibility(),
    ) as HTMLElement | undefined;
    if (!part?.hasAttribute("tabindex")) part?.setAttribute("tabindex", "-1");
    part?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
