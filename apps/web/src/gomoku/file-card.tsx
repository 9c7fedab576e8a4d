import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Select } from "../controls/choices.js";
import { Card, Dialog } from "../controls/layout.js";
import { complain, notice } from "../notice.js";
import { text } from "../preferences.js";
import { collection, openFile, openRecord, openText, savePicture, saveRecord } from "./files.js";
import { table } from "./table.js";

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.value = { message: (t) => t.linkCopied };
  } catch {
    complain((t) => t.cannotCopy);
  }
}

export function FileCard(): JSX.Element {
  const t = text.value;
  const picker = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);

  async function onPicked(): Promise<void> {
    const input = picker.current!;
    if (input.files?.[0]) await openFile(input.files[0]);
    // Otherwise the same file could not be picked twice.
    input.value = "";
  }

  return (
    <Card title={t.files}>
      {collection.value.length > 0 && <GamePicker />}
      <div class="files">
        <Button icon="folder" label={t.open} onClick={() => picker.current!.click()} />
        <Button icon="clipboard" label={t.paste} onClick={() => setPasting(true)} />
        <Button icon="link" label={t.copyLink} onClick={copyLink} />
        <Button icon="save" label={t.saveAs("SGF")} onClick={() => saveRecord("sgf")} />
        <Button icon="save" label={t.saveAs("psq")} onClick={() => saveRecord("psq")} />
        <Button icon="save" label={t.picture} onClick={savePicture} />
      </div>
      <input ref={picker} type="file" hidden onChange={onPicked} />
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </Card>
  );
}

function GamePicker(): JSX.Element {
  const games = collection.value;
  const shown = String(table.sitting.value.record.moves);
  const nameOf = (index: number): string => {
    const { black = "?", white = "?" } = games[index]!.names ?? {};
    return `${index + 1}. ${black.slice(0, 40)} – ${white.slice(0, 40)}`;
  };
  const { gameInFile } = text.value;
  return (
    <Select
      label={gameInFile}
      placeholder={gameInFile}
      value={games.findIndex(({ moves }) => String(moves) === shown)}
      options={[...games.keys()]}
      name={nameOf}
      onChange={(index) => openRecord(games[index]!)}
    />
  );
}

/** It stays open over a mistake, so that the text can be mended. */
function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = text.value;
  const area = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string>();

  function load(): void {
    if (openText(area.current!.value)) onClose();
    else {
      setFault(notice.value?.detail);
      notice.value = undefined;
    }
  }

  return (
    <Dialog title={t.paste} onClose={onClose}>
      <label class="note">
        {t.pasteNote}
        <textarea ref={area} rows={6} autofocus spellcheck={false} />
      </label>
      <p class="fault" role="alert">
        {fault && (
          <>
            {t.badMoves} <small lang="en">{fault}</small>
          </>
        )}
      </p>
      <Button look="primary" label={t.load} onClick={load} />
    </Dialog>
  );
}
