// The list of the user's games and collections.

import type { Colour } from "@queenstone/core/gomoku";
import { restoreStudy } from "@queenstone/play/study";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Segments, TextField } from "../controls/choices.js";
import { Card, Dialog } from "../controls/layout.js";
import { SearchableList } from "../controls/searchable-list.js";
import { OpenButton } from "../files/file-card.js";
import { showCollection } from "../files/open.js";
import { saveTrees } from "../files/save.js";
import { blankStudy, controller, openFromLibrary } from "../gomoku/study.js";
import { notice, showError, showNotice } from "../notices.js";
import { view } from "../page-state.js";
import { language, text } from "../preferences.js";
import {
  keepCollection,
  listCollections,
  loadCollection,
  removeCollection,
} from "./collections.js";
import type { Collection, LibraryEntry } from "./database.js";
import { describeOutcome, describeSides, searchWordsOf } from "./game-words.js";
import { autosave, library, libraryChanges } from "./page-library.js";
import { storedGameOf, treeToExport } from "./stored-game.js";

const PAGE_SIZE = 24;

/** Reads again whenever any tab has changed the library. */
function useStored<Item>(read: () => Promise<Item[]>): Item[] | undefined {
  const [items, setItems] = useState<Item[]>();
  useEffect(() => {
    let isStale = false;
    autosave.flush();
    void read().then((found) => isStale || setItems(found));
    return () => {
      isStale = true;
    };
  }, [libraryChanges.value]);
  return items;
}

function reportFailure(change: Promise<unknown>): void {
  change.catch((error) => showError((t) => t.libraryFailed, error));
}

/** A game's name is its title, which files have too. The game keeps its place in the list. */
async function setTitle(id: string, title: string): Promise<void> {
  const found = await library.open(id);
  if (id === autosave.slot.id) controller.setDetails({ title });
  else if (found) {
    const study = restoreStudy(found.game.study);
    study.tree.details = { ...study.tree.details, title };
    await library.save(found.slot, storedGameOf(study), found.game.updated);
  }
}

function dateOf({ summary, study, updated }: LibraryEntry): string {
  if (summary.date && !study.play) return summary.date;
  return new Date(updated).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

export function LibraryView(): JSX.Element {
  const t = text.value;
  const [showsDeleted, setShowsDeleted] = useState(false);
  const [purging, setPurging] = useState(false);
  const all = useStored(() => library.entries());
  const entries = useMemo(
    () => all?.filter(({ deleted = false }) => deleted === showsDeleted) ?? [],
    [all, showsDeleted],
  );
  function purge(): void {
    setPurging(false);
    notice.value = undefined;
    reportFailure(library.purge(entries.map(({ id }) => id)));
  }
  return (
    <div class="library">
      <Card title={t.yourGames}>
        <div class="library-tools">
          <Segments
            label={t.yourGames}
            value={showsDeleted}
            options={[false, true]}
            name={(deleted) => (deleted ? t.deletedGames : t.keptGames)}
            onChange={setShowsDeleted}
          />
          {showsDeleted ? (
            <Button
              icon="trash"
              label={t.purge}
              disabled={entries.length === 0}
              onClick={() => setPurging(true)}
            />
          ) : (
            <>
              <OpenButton label={t.import} importing />
              <Button
                icon="save"
                label={t.exportAll}
                disabled={entries.length === 0}
                onClick={() => saveTrees(entries.map(treeToExport), "sgf")}
              />
            </>
          )}
        </div>
        {all && (
          <SearchableList
            key={showsDeleted}
            items={entries}
            pageSize={PAGE_SIZE}
            wordsOf={(entry) => `${entry.fileName ?? ""} ${dateOf(entry)} ${searchWordsOf(entry)}`}
            row={(entry) => <Entry key={entry.id} {...entry} />}
          />
        )}
        <p class="note">{t.libraryNote}</p>
      </Card>
      <Collections />
      {purging && (
        <Dialog title={t.purge} onClose={() => setPurging(false)}>
          <p>{t.purgeQuestion(entries.length)}</p>
          <Button icon="trash" label={t.purgeNow} onClick={purge} />
        </Dialog>
      )}
    </div>
  );
}

function Entry(entry: LibraryEntry): JSX.Element {
  const t = text.value;
  const { id, fileName, deleted, summary, study } = entry;
  const [draft, setDraft] = useState<string>();
  const link = new URLSearchParams(summary.link);
  const setDeleted = (wanted: boolean): void => reportFailure(library.setDeleted(id, wanted));

  async function open(): Promise<void> {
    notice.value = undefined;
    if (await openFromLibrary(id)) view.value = study.play && !summary.result ? "play" : "analyse";
  }
  function remove(): void {
    if (id === autosave.slot.id) controller.open(blankStudy());
    setDeleted(true);
    showNotice((words) => words.gameDeleted, {
      label: (words) => words.undoEdit,
      run: () => setDeleted(false),
    });
  }
  function rename(event?: Event): void {
    event?.preventDefault();
    reportFailure(setTitle(id, draft!.trim()));
    setDraft(undefined);
  }

  const [title, sides] = [summary.title, describeSides(entry)];
  return (
    <li class="entry">
      <button type="button" class="entry-opener" onClick={open}>
        <span aria-hidden="true">
          <queenstone-board
            controls="none"
            coordinates="none"
            size={summary.size}
            rule={study.rule}
            moves={link.get("moves") ?? ""}
            setupBlack={link.get("ab") ?? ""}
            setupWhite={link.get("aw") ?? ""}
            first={(link.get("first") ?? "black") as Colour}
          />
        </span>
        <span>
          <b dir="auto">{title || sides || fileName || t.unnamed}</b>
          {title && <small dir="auto">{sides}</small>}
          <small>{describeOutcome(entry)}</small>
          <small dir="auto">{[dateOf(entry), summary.event].filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      {deleted ? (
        <Button label={t.restore} onClick={() => setDeleted(false)} />
      ) : (
        <div class="entry-tools">
          <Button
            look="bare"
            icon="pencil"
            label={t.rename}
            onClick={() => setDraft(title ?? "")}
          />
          <Button
            look="bare"
            icon="save"
            label={t.saveAs("SGF")}
            onClick={() => saveTrees([treeToExport(entry)], "sgf")}
          />
          <Button look="bare" icon="trash" once label={t.delete} onClick={remove} />
        </div>
      )}
      {draft !== undefined && (
        <Dialog title={t.rename} holdsText onClose={() => setDraft(undefined)}>
          <form onSubmit={rename}>
            <TextField label={t.gameName} value={draft} onChange={setDraft} />
          </form>
          <Button look="primary" label={t.done} onClick={rename} />
        </Dialog>
      )}
    </li>
  );
}

function Collections(): JSX.Element | null {
  const t = text.value;
  const collections = useStored(listCollections);
  async function open({ id }: Collection): Promise<void> {
    const found = await loadCollection(id);
    if (found) await showCollection(found);
  }
  async function remove({ id }: Collection): Promise<void> {
    const removed = await loadCollection(id);
    await removeCollection(id);
    if (removed)
      showNotice((words) => words.collectionRemoved, {
        label: (words) => words.undoEdit,
        run: () => keepCollection(removed),
      });
  }
  if (!collections?.length) return null;
  return (
    <Card title={t.collections}>
      <ol class="games">
        {collections.map((each) => (
          <li key={each.id} class="entry">
            <button type="button" onClick={() => open(each)}>
              <span>
                <b dir="auto">{each.name}</b>
                <small>{t.gameCount(each.count)}</small>
              </span>
            </button>
            <Button
              look="bare"
              icon="trash"
              label={t.removeCollection}
              onClick={() => reportFailure(remove(each))}
            />
          </li>
        ))}
      </ol>
    </Card>
  );
}
