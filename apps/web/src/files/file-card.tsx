import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Card, Dialog } from "../controls/layout.js";
import { text } from "../preferences.js";
import { openFile, pasting } from "./open.js";
import { copyLink, FORMATS, type SavedFormat, saveGame, savePicture } from "./save.js";

export function FileCard(): JSX.Element {
  const t = text.value;
  const [saving, setSaving] = useState(false);
  return (
    <Card title={t.files}>
      <div class="files">
        <OpenButton label={t.open} importing={false} />
        <Button icon="clipboard" label={t.paste} onClick={() => (pasting.value = true)} />
        <Button icon="link" label={t.copyLink} onClick={copyLink} />
        <Button icon="save" label={t.saveAs("SGF")} onClick={() => saveGame("sgf")} />
        <Button icon="save" label={t.picture} onClick={() => savePicture(false)} />
        <Button icon="save" label={t.saveOther} onClick={() => setSaving(true)} />
      </div>
      {saving && <SaveDialog onClose={() => setSaving(false)} />}
    </Card>
  );
}

export function OpenButton({
  label,
  importing,
}: {
  label: string;
  importing: boolean;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function onPicked(): void {
    const input = picker.current!;
    if (input.files?.[0]) void openFile(input.files[0], importing);
    // Otherwise the same file could not be picked twice.
    input.value = "";
  }
  return (
    <>
      <Button icon="folder" label={label} onClick={() => picker.current!.click()} />
      <input ref={picker} type="file" hidden onChange={onPicked} />
    </>
  );
}

function SaveDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = text.value;
  const closing = (save: () => unknown) => (): void => {
    onClose();
    save();
  };
  return (
    <Dialog title={t.saveOther} onClose={onClose}>
      <p class="note">{t.formatsNote}</p>
      <div class="pairs">
        {Object.entries(FORMATS).map(([format, [name, ending]]) => (
          <Button
            key={format}
            icon="save"
            label={`${name} (.${ending})`}
            onClick={closing(() => saveGame(format as SavedFormat))}
          />
        ))}
      </div>
      <Button icon="save" label={t.pictureWithHints} onClick={closing(() => savePicture(true))} />
    </Dialog>
  );
}
