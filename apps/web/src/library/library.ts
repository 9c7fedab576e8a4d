// The user's games, one record each. Any number of tabs may write at once: a tab whose game another
// has changed meanwhile gets a record of its own. A game that the browser will not store stays in
// memory, where it is listed like the others, and every later write tries it again.

import { writeSgf } from "@queenstone/core/internal";
import { nanoid } from "nanoid";
import type { Database, LibraryEntry } from "./database.js";
import { type StoredGame, treeToExport } from "./stored-game.js";

/** Where a tab writes the game that it has open, and the revision that it last saw there. */
export interface Slot {
  id: string;
  revision: number;
  readonly writer: string;
}

type Unsaved = Omit<LibraryEntry, keyof Slot>;

/** `copy`: a game got a record of its own, since another tab had changed it. */
export type LibraryEvent =
  { readonly type: "change" } | { readonly type: "copy"; readonly slot: Slot };

export function newSlot(id: string = nanoid(), revision = 0): Slot {
  return { id, revision, writer: nanoid() };
}

export class Library {
  /** Why the last write failed, until one succeeds. */
  fault: Error | undefined;
  readonly #connect: () => Promise<Database>;
  readonly #onEvent: (event: LibraryEvent) => void;
  readonly #unsaved = new Map<Slot, Unsaved>();
  #writing = Promise.resolve();

  constructor(connect: () => Promise<Database>, onEvent: (event: LibraryEvent) => void) {
    this.#connect = connect;
    this.#onEvent = onEvent;
  }

  /** The games that are not in the database yet, as they would be there. */
  get unsaved(): LibraryEntry[] {
    return Array.from(this.#unsaved, ([slot, game]) => ({ ...game, ...slot }));
  }

  /** Every game, the deleted ones too, with the last one changed first. */
  async entries(): Promise<LibraryEntry[]> {
    await this.#writing;
    const entries = new Map(
      (await this.#read((database) => database.getAll("games")))?.map((entry) => [entry.id, entry]),
    );
    for (const entry of this.unsaved) entries.set(entry.id, { ...entries.get(entry.id), ...entry });
    return [...entries.values()].sort((a, b) => b.updated - a.updated);
  }

  /** A game, and the slot for its changes. */
  async open(id: string): Promise<{ game: Unsaved; slot: Slot } | undefined> {
    await this.#writing;
    for (const [slot, game] of this.#unsaved) if (slot.id === id) return { game, slot };
    const game = await this.#read((database) => database.get("games", id));
    return game && { game, slot: newSlot(id, game.revision) };
  }

  /** It never rejects. A failure shows in `fault`. */
  save(slot: Slot, game: Omit<Unsaved, "updated">, updated: number = Date.now()): Promise<void> {
    this.#unsaved.set(slot, { ...this.#unsaved.get(slot), deleted: false, ...game, updated });
    return this.retry();
  }

  /** Writes whatever is unsaved. */
  retry(): Promise<void> {
    this.#writing = this.#writing.then(async () => {
      let fault: Error | undefined;
      for (const [slot, game] of [...this.#unsaved]) {
        await this.#write(slot, game).catch((error) => (fault = error));
      }
      this.fault = fault;
      this.#onEvent({ type: "change" });
    });
    return this.#writing;
  }

  /** Adds the games that the library does not have yet, and returns each game's id. */
  async add(
    games: readonly StoredGame[],
    fileName?: string,
  ): Promise<{ ids: string[]; added: number }> {
    const known = new Map<string, LibraryEntry[]>();
    for (const entry of await this.entries()) {
      if (!entry.deleted)
        known.set(entry.summary.link, [...(known.get(entry.summary.link) ?? []), entry]);
    }
    const sgfOf = (game: StoredGame): string => writeSgf(treeToExport(game));
    const now = Date.now();
    const added: LibraryEntry[] = [];
    const ids = games.map(({ study, summary }) => {
      const same = known
        .get(summary.link)
        ?.find((entry) => sgfOf(entry) === sgfOf({ study, summary }));
      // The list shows them in the order of their file.
      if (!same)
        added.push({
          ...newSlot(nanoid(), 1),
          study,
          summary,
          fileName,
          updated: now - added.length,
        });
      return (same ?? added.at(-1)!).id;
    });
    try {
      const { store, done } = (await this.#connect()).transaction("games", "readwrite");
      await Promise.all([...added.map(async (entry) => store.put(entry)), done]);
    } catch {
      for (const { id, revision, writer, ...game } of added)
        this.#unsaved.set({ id, revision, writer }, game);
    }
    await this.retry();
    return { ids, added: added.length };
  }

  /** Deletes a game so that it can be restored, or restores it. */
  async setDeleted(id: string, deleted: boolean): Promise<void> {
    await this.#writing;
    const slot = [...this.#unsaved.keys()].find((each) => each.id === id);
    if (slot) this.#unsaved.set(slot, { ...this.#unsaved.get(slot)!, deleted });
    else {
      const { store, done } = (await this.#connect()).transaction("games", "readwrite");
      const entry = await store.get(id);
      await Promise.all([entry && store.put({ ...entry, deleted }), done]);
    }
    await this.retry();
  }

  /** Drops a copy that has become the same as its original again, unless another tab has changed it. */
  discard(slot: Slot): void {
    this.#unsaved.delete(slot);
    const drop = async (): Promise<void> => {
      const { store, done } = (await this.#connect()).transaction("games", "readwrite");
      const isOwn = (await store.get(slot.id))?.writer === slot.writer;
      await Promise.all([isOwn && store.delete(slot.id), done]);
    };
    // If that fails, the library merely has the game twice.
    this.#writing = this.#writing.then(drop).catch(() => {});
  }

  /** Deletes these games for good, apart from any that a tab has restored or played on meanwhile. */
  async purge(ids: readonly string[]): Promise<void> {
    await this.#writing;
    const unsaved = [...this.#unsaved].filter(
      ([{ id }, { deleted }]) => deleted && ids.includes(id),
    );
    for (const [slot] of unsaved) this.#unsaved.delete(slot);
    try {
      const { store, done } = (await this.#connect()).transaction("games", "readwrite");
      const purgeOne = async (id: string): Promise<void> => {
        if ((await store.get(id))?.deleted) await store.delete(id);
      };
      await Promise.all([...ids.map(purgeOne), done]);
    } finally {
      await this.retry();
    }
  }

  async #write(slot: Slot, game: Unsaved): Promise<void> {
    const { store, done } = (await this.#connect()).transaction("games", "readwrite");
    const put = async (): Promise<LibraryEntry> => {
      const stored = await store.get(slot.id);
      const isOwn = stored?.writer === slot.writer;
      // What a closing tab left behind may have been written after all, and outdated since.
      if (isOwn && stored.updated > game.updated) return stored;
      const conflicts = stored && !isOwn && stored.revision !== slot.revision;
      const place = conflicts
        ? { id: nanoid(), revision: 1 }
        : { id: slot.id, revision: (stored?.revision ?? slot.revision) + 1 };
      const entry = { fileName: stored?.fileName, ...game, ...place, writer: slot.writer };
      await store.put(entry);
      return entry;
    };
    const [{ id, revision }] = await Promise.all([put(), done]);
    const isCopy = id !== slot.id;
    Object.assign(slot, { id, revision });
    if (this.#unsaved.get(slot) === game) this.#unsaved.delete(slot);
    if (isCopy) this.#onEvent({ type: "copy", slot });
  }

  /** A database that cannot be read is like an empty one. The next write tells of it. */
  #read<Result>(read: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    return this.#connect()
      .then(read)
      .catch(() => undefined);
  }
}
