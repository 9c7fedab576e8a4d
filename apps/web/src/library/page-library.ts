// The library of this page: its signals, its news from other tabs, and what happens as a tab closes.

import { signal } from "@preact/signals";
import { showNotice } from "../notices.js";
import { store, stored, storedKeys, unstore } from "../storage.js";
import { Autosave } from "./autosave.js";
import { connector, type LibraryEntry } from "./database.js";
import { Library } from "./library.js";

/** A closing tab cannot wait for the database, so it leaves its unsaved games under such keys. */
const UNSAVED_PREFIX = "unsaved.";

const otherTabs = new BroadcastChannel("queenstone library");

/** Counts the changes that any tab has made to the library or the collections. */
export const libraryChanges = signal(0);
/** Why some game is only in memory, if one is. */
export const storageFault = signal<Error | undefined>(undefined);

export const connect = connector();

export const library = new Library(connect, ({ type }) => {
  if (type === "copy") showNotice((text) => text.changedElsewhere);
  storageFault.value = library.fault;
  for (const key of leftBehind) {
    if (library.unsaved.some((entry) => key === keyOf(entry))) continue;
    unstore(key);
    leftBehind.delete(key);
  }
  announceChange();
});

export const autosave = new Autosave(library);

/** The keys that this tab must remove once their games are in the database. */
const leftBehind = new Set<string>();

export function announceChange(): void {
  libraryChanges.value++;
  otherTabs.postMessage("change");
}

/** Takes over what closed tabs left behind, and prepares for this one's closing. */
export async function startLibrary(): Promise<void> {
  otherTabs.addEventListener("message", () => libraryChanges.value++);
  addEventListener("pagehide", leaveBehind);
  // A phone may end a hidden page without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && leaveBehind());
  addEventListener(
    "beforeunload",
    (event) => library.fault && !leaveBehind() && event.preventDefault(),
  );

  const left = storedKeys().filter((key) => key.startsWith(UNSAVED_PREFIX));
  await Promise.all(
    left.map((key) => {
      const { id, revision, writer, updated, study, summary, fileName, deleted } = stored(
        key,
      ) as Partial<LibraryEntry>;
      if (!id || !writer || !study || !summary) return undefined;
      leftBehind.add(key);
      return library.save(
        { id, revision: revision ?? 0, writer },
        { study, summary, deleted, ...(fileName && { fileName }) },
        updated,
      );
    }),
  );
}

/** Returns whether there was room for all. */
function leaveBehind(): boolean {
  autosave.flush();
  return library.unsaved.every((entry) => {
    const key = keyOf(entry);
    leftBehind.add(key);
    store(key, entry);
    return stored(key).updated === entry.updated;
  });
}

function keyOf({ id, writer }: LibraryEntry): string {
  return `${UNSAVED_PREFIX}${writer} ${id}`;
}
