// The dialogs that opening a game may need, in any view: for pasted text, and for a file's encoding.

import { MAX_SIZE, MIN_SIZE } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { range, Select } from "../controls/choices.js";
import { Dialog, Field } from "../controls/layout.js";
import { controller } from "../gomoku/study.js";
import { type Notice, notice } from "../notices.js";
import { text } from "../preferences.js";
import { choosingEncoding, mistaken, openText, pastedText, pasting } from "./open.js";

const ENCODINGS = ["GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1251", "Windows-1252"];

export function FileDialogs(): JSX.Element | null {
  return pasting.value ? <PasteDialog /> : choosingEncoding.value ? <EncodingDialog /> : null;
}

/** It stays open after a mistake, so that the text can be corrected. */
function PasteDialog(): JSX.Element {
  const t = text.value;
  const [size, setSize] = useState(controller.state.position.size);
  const [fault, setFault] = useState<Notice>();

  useEffect(() => () => (mistaken.value = undefined), []);

  async function load(): Promise<void> {
    if (await openText(pastedText.value, size)) [pasting.value, pastedText.value] = [false, ""];
    else {
      setFault(notice.value);
      notice.value = undefined;
    }
  }

  return (
    <Dialog title={t.paste} holdsText onClose={() => (pasting.value = false)}>
      <label class="note">
        {t.pasteNote}
        <textarea
          rows={6}
          autofocus
          spellcheck={false}
          value={pastedText.value}
          onInput={({ currentTarget }) => (pastedText.value = currentTarget.value)}
        />
      </label>
      <Field caption={t.size}>
        <Select
          label={t.size}
          value={size}
          options={range(MIN_SIZE, MAX_SIZE)}
          name={(each) => `${each}×${each}`}
          onChange={setSize}
        />
      </Field>
      <p class="fault" role="alert">
        {fault?.message(t)} <small lang="en">{fault?.detail}</small>
      </p>
      <Button look="primary" label={t.load} onClick={load} />
    </Dialog>
  );
}

function EncodingDialog(): JSX.Element {
  const t = text.value;
  const { name, readAs } = choosingEncoding.value!;
  const close = (): void => {
    choosingEncoding.value = undefined;
  };
  return (
    <Dialog title={t.encoding} onClose={close}>
      <p class="note">{t.encodingNote(name)}</p>
      <div class="pairs">
        {ENCODINGS.map((encoding, index) => (
          <Button
            key={encoding}
            label={`${encoding} · ${t.scripts[index]}`}
            onClick={() => {
              close();
              readAs(encoding);
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}
