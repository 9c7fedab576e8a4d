// The one message that the page shows at a time. It has its own place, and covers nothing.

import { signal } from "@preact/signals";
import type { QueenstoneError } from "@queenstone/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./controls/button.js";
import { text } from "./preferences.js";
import type { Dictionary } from "./text/en.js";

/** Takes the dictionary, so that a visible message follows a change of language. */
export type Message = (text: Dictionary) => string;

export interface Notice {
  readonly message: Message;
  /** The libraries' own words, which are English. */
  readonly detail?: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: Message; readonly run: () => unknown };
}

export const notice = signal<Notice | undefined>(undefined);

export function showNotice(message: Message, action?: Notice["action"]): void {
  notice.value = { message, action };
}

export function showError(message: Message, cause?: unknown): void {
  const detail = cause instanceof Error ? cause.message : undefined;
  notice.value = { message, detail, isError: true };
}

/** Tells why a worker's task failed, and offers to run it again. */
export function showWorkerFailure(cause: unknown, retry: () => unknown): void {
  const { code } = Object(cause) as QueenstoneError;
  if (code === "WASM_UNSUPPORTED") {
    showError((text) => text.noSimd);
    return;
  }
  if (code === "WORKER_FAILED") showError((text) => text.workerFailed);
  else showError((text) => text.computerFailed, cause);
  notice.value = { ...notice.value!, action: { label: (text) => text.tryAgain, run: retry } };
}

/** Only a plain remark goes by itself. The others stay until they are closed, or the user goes on. */
const DISMISS_MS = 10_000;

function close(): void {
  notice.value = undefined;
}

/** `lasting` stands above the latest notice, for as long as its cause does. */
export function NoticeBar({ lasting }: { lasting?: Notice }): JSX.Element {
  const shown = notice.value;
  useEffect(() => {
    const isPlain = shown && !shown.isError && !shown.detail && !shown.action;
    const timer = isPlain ? setTimeout(close, DISMISS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="alert">
      {lasting && <NoticeRow {...lasting} />}
      {shown && <NoticeRow {...shown} onClose={close} />}
    </div>
  );
}

function NoticeRow({
  message,
  detail,
  isError,
  action,
  onClose,
}: Notice & { onClose?: () => void }): JSX.Element {
  const t = text.value;
  function act(): void {
    onClose?.();
    action!.run();
  }
  return (
    <div class={isError ? "notice error" : "notice"}>
      <p>
        {message(t)} {detail && <small lang="en">{detail}</small>}
      </p>
      {action && <Button label={action.label(t)} onClick={act} />}
      {onClose && <Button look="bare" icon="close" label={t.close} onClick={onClose} />}
    </div>
  );
}
