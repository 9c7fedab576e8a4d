// The files of several games that the user has opened. Their games are only viewed: one that is
// changed goes to the library, and the collection stays as it was.

import { signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { showError } from "../notices.js";
import type { Collection, CollectionGame } from "./database.js";
import { announceChange, connect } from "./page-library.js";

export interface OpenCollection extends Collection {
  readonly games: readonly CollectionGame[];
}

const STORES = ["collections", "collectionGames"] as const;

/** The one that the Analyse view lists. */
export const collection = signal<OpenCollection | undefined>(undefined);

/** The last one opened comes first. */
export async function listCollections(): Promise<Collection[]> {
  const all = await connect()
    .then((database) => database.getAll("collections"))
    .catch(() => []);
  return all.sort((a, b) => b.added - a.added);
}

export async function loadCollection(id: string): Promise<OpenCollection | undefined> {
  if (collection.value?.id === id) return collection.value;
  try {
    const database = await connect();
    const [head, games] = await Promise.all([
      database.get("collections", id),
      database.get("collectionGames", id),
    ]);
    return head && games && { ...head, games };
  } catch {
    return undefined;
  }
}

/** A file that was opened before, and has not changed, keeps its id, so that it is listed once. */
export async function collectionOf(
  name: string,
  games: readonly CollectionGame[],
): Promise<OpenCollection> {
  const fresh = { id: nanoid(), name, count: games.length, added: Date.now(), games };
  for (const { id, ...head } of await listCollections()) {
    if (head.name !== name || head.count !== games.length) continue;
    const known = await loadCollection(id);
    if (known?.games.every(({ study }, index) => study.sgf === games[index]!.study.sgf))
      return { ...fresh, id };
  }
  return fresh;
}

export async function keepCollection({ games, ...head }: OpenCollection): Promise<void> {
  try {
    const transaction = (await connect()).transaction(STORES, "readwrite");
    // The games go first, so that no failure leaves a collection without them.
    await Promise.all([
      transaction.objectStore("collectionGames").put(games, head.id),
      transaction.objectStore("collections").put(head),
      transaction.done,
    ]);
    announceChange();
  } catch {
    showError((text) => text.collectionNotKept);
  }
}

export async function removeCollection(id: string): Promise<void> {
  const transaction = (await connect()).transaction(STORES, "readwrite");
  await Promise.all([
    ...STORES.map((name) => transaction.objectStore(name).delete(id)),
    transaction.done,
  ]);
  if (collection.value?.id === id) collection.value = undefined;
  announceChange();
}
