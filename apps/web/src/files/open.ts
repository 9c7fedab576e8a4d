// Opens and imports files and pasted text. One game goes to the library, and several are a collection.

import { batch, signal } from "@preact/signals";
import type { QueenstoneError } from "@queenstone/core";
import { isBlank, restoreStudy } from "@queenstone/play/study";
import { WorkerPool } from "@queenstone/wasm/internal";
import { nextGame } from "../gomoku/next-game.js";
import { attempt, controller, openFromLibrary } from "../gomoku/study.js";
import {
  collection,
  collectionOf,
  keepCollection,
  type OpenCollection,
} from "../library/collections.js";
import type { CollectionGame } from "../library/database.js";
import { autosave, library } from "../library/page-library.js";
import { viewGame } from "../library/viewed-game.js";
import { openLink } from "../links.js";
import {
  type Message,
  type Notice,
  notice,
  showError,
  showNotice,
  showWorkerFailure,
} from "../notices.js";
import { tab, view } from "../page-state.js";
import { text } from "../preferences.js";
import type { GameFile, ReadRequest } from "./reader.js";
import { doubtsEncoding, faultsOf, joined, type Remark, remarksOn } from "./remarks.js";
import type { FileTasks } from "./worker.js";

/** A file whose text may be in another encoding, and how to read it again. */
interface DoubtfulFile {
  readonly name: string;
  readonly readAs: (encoding: string) => unknown;
}

/** The dialog that is open, if any. The pasted text stays until it has been read. */
export const choosingEncoding = signal<DoubtfulFile | undefined>(undefined);
export const pasting = signal(false);
export const pastedText = signal("");
/** The game that was pasted on the wrong board, whose place the corrected one takes. */
export const mistaken = signal<string | undefined>(undefined);

const worker = new WorkerPool<FileTasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  { idleMs: 10_000 },
);

/** Gives nothing if it was cancelled or has failed, which the notice then says. */
async function read(
  request: Omit<ReadRequest, "assumedRule">,
  failed: Message,
  retry: () => unknown,
): Promise<GameFile | undefined> {
  const stop = new AbortController();
  const onUpdate = (count: number): void =>
    showNotice((t) => t.reading(count), { label: (t) => t.cancel, run: () => stop.abort() });
  try {
    return await worker.run(
      "read",
      { ...request, assumedRule: nextGame.value.rule },
      { signal: stop.signal, cancel: "terminate", onUpdate },
    );
  } catch (error) {
    if ((error as QueenstoneError).code === "WORKER_FAILED") showWorkerFailure(error, retry);
    else if (!stop.signal.aborted) showError(failed, error);
    return undefined;
  }
}

/** With `importing`, all its games go to the library, and none is opened. */
export async function openFile(file: File, importing = false, encoding?: string): Promise<void> {
  const readAs = (chosen?: string): Promise<void> => openFile(file, importing, chosen);
  const failed: Message = (t) => t.badFile(file.name);
  // A file is of its format's usual size, unless its moves need the board that is set up.
  const sizes = [undefined, controller.state.position.size] as const;
  const found = await read({ content: file, fileName: file.name, encoding, sizes }, failed, () =>
    readAs(encoding),
  );
  if (!found) return;
  const choice = {
    label: (t) => t.chooseEncoding,
    run: () => (choosingEncoding.value = { name: file.name, readAs }),
  } satisfies Notice["action"];
  const { remarks, isError } = await take(found, file.name, failed, importing);
  const all = encoding
    ? [{ message: (t) => t.readWith(encoding) } satisfies Remark, ...remarks]
    : remarks;
  const summary = joined(all);
  notice.value = summary && {
    ...summary,
    isError,
    action: encoding || doubtsEncoding(all) ? choice : undefined,
  };
}

/** Returns whether the text held a game, or a link of this page. */
export async function openText(
  content: string,
  size: number = controller.state.position.size,
): Promise<boolean> {
  const address = ownAddressIn(content.trim());
  if (address !== undefined) return openLink(address);
  const failed: Message = (t) => t.badMoves;
  const found = await read({ content, sizes: [size, undefined] }, failed, () =>
    openText(content, size),
  );
  if (!found) return false;
  const [start, replaced] = [Date.now(), mistaken.value];
  const { remarks, isError } = await take(found, undefined, failed, false);
  const shownSize = controller.state.position.size;
  if (!isError) remarks.unshift({ message: (t) => t.pastedOn(shownSize) });
  if (doubtsEncoding(remarks)) remarks.push({ message: (t) => t.openTheFile });
  const { id } = autosave.slot;
  if (!isError && replaced && replaced !== id) await library.setDeleted(replaced, true);
  const isNew = !isError && ((await library.open(id))?.game.updated ?? 0) >= start;
  function pasteAgain(): void {
    const isUntouched = isNew && autosave.slot.id === id && autosave.slot.revision === 1;
    batch(
      () =>
        ([pastedText.value, pasting.value, mistaken.value] = [
          content,
          true,
          isUntouched ? id : undefined,
        ]),
    );
  }
  notice.value = {
    ...joined(remarks)!,
    isError,
    action: { label: (t) => (isError ? t.correct : t.changeSize), run: pasteAgain },
  };
  return !isError;
}

/** The part after `#`, if the text is a link of this page or of a copy of it on another host. */
function ownAddressIn(content: string): string | undefined {
  const [, page, address] = /^<?(https?:\/\/[^\s#]*)?#([^\s>]+)>?$/i.exec(content) ?? [];
  const isOwn = !page || page.startsWith(location.origin) || /^v=\d/.test(address!);
  return isOwn ? address : undefined;
}

async function take(
  file: GameFile,
  name: string | undefined,
  failed: Message,
  importing: boolean,
): Promise<{ remarks: Remark[]; isError: boolean }> {
  const { games, faults } = file;
  const [first] = games;
  const isEmpty =
    !first ||
    (games.length === 1 && first.summary.moveCount === 0 && isBlank(restoreStudy(first.study)));
  if (isEmpty) {
    const why: Remark = faults[0]
      ? { message: failed, detail: faults[0].message }
      : { message: (t) => failed(t) + t.betweenSentences + t.holdsNoGame };
    return { remarks: [why], isError: true };
  }
  if (importing) {
    const { added } = await library.add(games, name);
    const warnings =
      first.warnings.length > 0
        ? [
            {
              message: (t) => t.warnings(first.warnings.length),
              detail: first.warnings[0],
            } satisfies Remark,
          ]
        : [];
    return {
      remarks: [
        { message: (t) => t.imported(added, games.length - added) },
        ...faultsOf(file),
        ...warnings,
      ],
      isError: false,
    };
  }
  notice.value = undefined;
  const opened =
    games.length > 1
      ? await openCollection(await collectionOf(name ?? text.value.pastedGames, games))
      : await openOnlyGame(first, name);
  const refusal = notice.value as Notice | undefined;
  const remarks = opened ? remarksOn(controller.state.study, first.warnings) : [];
  return {
    remarks: [...(refusal ? [refusal] : []), ...faultsOf(file), ...remarks],
    isError: !opened,
  };
}

/** A game that cannot be shown is not added to the library. */
async function openOnlyGame(game: CollectionGame, fileName: string | undefined): Promise<boolean> {
  if (!attempt(() => remarksOn(restoreStudy(game.study), []))) return false;
  const opened = await openFromLibrary((await library.add([game], fileName)).ids[0]!);
  if (opened) view.value = "analyse";
  return opened;
}

async function openCollection(opened: OpenCollection): Promise<boolean> {
  await keepCollection(opened);
  return showCollection(opened);
}

/** Lists a collection, and shows its first game. Returns whether that game could be shown. */
export function showCollection(shown: OpenCollection): Promise<boolean> {
  batch(() => ([collection.value, view.value, tab.value] = [shown, "analyse", "games"]));
  return viewGame(shown, shown.games[0]!);
}

/** Lets a file be dropped, or moves be pasted, anywhere on the page. Returns how to stop that. */
export function acceptDropsAndPastes(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const accept = (event: Event, data: DataTransfer | null): void => {
    const [file, content] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (event.target as Element).matches?.("input, textarea")) return;
    event.preventDefault();
    if (file) void openFile(file, view.value === "library");
    else if (content && view.value !== "queens") void openText(content);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => accept(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => accept(event, event.clipboardData), { signal });
  return () => listening.abort();
}
