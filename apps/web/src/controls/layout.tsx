import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences, text } from "../preferences.js";
import { Button } from "./button.js";

interface Parent {
  readonly children: ComponentChildren;
}

/** The large part of a view, which the visitor can zoom. */
export function Stage({ children }: Parent): JSX.Element {
  return (
    <div class="stage">
      <div
        class={preferences.value.zoom > 100 ? "zoomed large" : "zoomed"}
        style={{ "--zoom": preferences.value.zoom / 100 }}
      >
        {children}
      </div>
    </div>
  );
}

export function Card({
  title,
  tools,
  kind = "",
  children,
}: Parent & { title: string; tools?: ComponentChildren; kind?: string }): JSX.Element {
  return (
    <section class={`card ${kind}`}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** Its control has a label of its own, so the caption is only for the eye. */
export function Field({ caption, children }: Parent & { caption: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{caption}</span>
      <div>{children}</div>
    </div>
  );
}

interface StatusProps {
  readonly headline: string;
  readonly detail?: string;
  readonly mark?: ComponentChildren;
  /** Changes that come too fast to be read out. */
  readonly quiet?: boolean;
}

export function Status({ headline, detail, mark, quiet }: StatusProps): JSX.Element {
  return (
    <div class="status" role="status" aria-live={quiet ? "off" : "polite"}>
      {mark}
      <div>
        <strong>{headline}</strong> <span>{detail}</span>
      </div>
    </div>
  );
}

/** Open for as long as it is rendered. One that `holdsText` is not closed by a click outside. */
export function Dialog({
  title,
  onClose,
  holdsText,
  children,
}: Parent & { title: string; onClose: () => void; holdsText?: boolean }): JSX.Element {
  const pressedOutside = useRef(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    return () => void setTimeout(() => opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      // Closing any earlier would let the click through to the page.
      onClick={({ target }) =>
        target === dialog.current && pressedOutside.current && !holdsText && onClose()
      }
    >
      <Card
        title={title}
        tools={<Button look="bare" icon="close" label={text.value.close} onClick={onClose} />}
      >
        {children}
      </Card>
    </dialog>
  );
}
