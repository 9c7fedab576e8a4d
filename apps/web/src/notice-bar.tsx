import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./controls/button.js";
import { notice } from "./notice.js";
import { text } from "./preferences.js";

/** An error stays until it is closed, or the game goes on. */
const LINGER_MS = 10_000;

export function NoticeBar(): JSX.Element {
  const shown = notice.value;
  const close = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    const timer = shown && !shown.isError ? setTimeout(close, LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={shown.isError ? "notice error" : "notice"}>
          <p>
            {shown.message(text.value)} {shown.detail && <small lang="en">{shown.detail}</small>}
          </p>
          {shown.undo && <Button label={text.value.restore} onClick={shown.undo} />}
          <Button look="bare" icon="close" label={text.value.close} onClick={close} />
        </div>
      )}
    </div>
  );
}
