// The one message that the page shows at a time.

import { signal } from "@preact/signals";
import type { QueenstoneError } from "@queenstone/core";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./controls/button.js";
import { text } from "./preferences.js";
import type { Dictionary } from "./text/en.js";

/** Takes the dictionary, so that a visible message follows a change of language. */
export type Message = (text: Dictionary) => string;

interface Notice {
  readonly message: Message;
  /** The libraries' own words, which are English. */
  readonly detail?: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: Message; readonly run: () => unknown };
}

export const notice = signal<Notice | undefined>(undefined);

export function showError(message: Message, cause?: unknown): void {
  const detail = cause instanceof Error ? cause.message : undefined;
  notice.value = { message, detail, isError: true };
}

/** Tells why a worker's task failed, and offers to run it again. */
export function showWorkerFailure(cause: unknown, retry: () => unknown): void {
  if ((cause as QueenstoneError).code === "WORKER_FAILED") showError((text) => text.workerFailed);
  else showError((text) => text.computerFailed, cause);
  notice.value = { ...notice.value!, action: { label: (text) => text.tryAgain, run: retry } };
}

/** An error stays until it is closed or the game goes on, and a notice with details until it is closed. */
const DISMISS_MS = 10_000;

export function NoticeBar(): JSX.Element {
  const shown = notice.value;
  const close = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    const timer =
      shown && !shown.isError && !shown.detail ? setTimeout(close, DISMISS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.body.style.setProperty("--notice-height", `${bar.current!.offsetHeight}px`);
  });
  return (
    <div ref={bar} class="notices" role="alert">
      {shown && (
        <div class={shown.isError ? "notice error" : "notice"}>
          <p>
            {shown.message(text.value)} {shown.detail && <small lang="en">{shown.detail}</small>}
          </p>
          {shown.action && (
            <Button
              label={shown.action.label(text.value)}
              onClick={() => {
                close();
                shown.action!.run();
              }}
            />
          )}
          <Button look="bare" icon="close" label={text.value.close} onClick={close} />
        </div>
      )}
    </div>
  );
}
