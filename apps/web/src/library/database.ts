// The page's IndexedDB database. Users' games are in it, so any change of its records needs a new
// version, a migration in `upgrade`, and a fixture in the tests.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { StoredGame } from "./stored-game.js";

export interface LibraryEntry extends StoredGame {
  readonly id: string;
  /** When the game last changed, in milliseconds since 1970. */
  readonly updated: number;
  /** Counts the changes, so that a tab notices those of another. */
  readonly revision: number;
  /** Stands for the tab that made the last change, for as long as it has the game open. */
  readonly writer: string;
  /** The file that it came from, by which a game without players or a title is listed. */
  readonly fileName?: string;
  /** It can be restored until the user deletes it for good. */
  readonly deleted?: boolean;
}

/** A file with several games. */
export interface Collection {
  readonly id: string;
  readonly name: string;
  readonly count: number;
  readonly added: number;
}

export interface CollectionGame extends StoredGame {
  /** Its number in the file, from 1. Damaged games count. */
  readonly number: number;
  readonly warnings: readonly string[];
}

interface Schema extends DBSchema {
  games: { key: string; value: LibraryEntry };
  collections: { key: string; value: Collection };
  /** By the collection's id. They are apart, so that listing the collections reads none of them. */
  collectionGames: { key: string; value: readonly CollectionGame[] };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;

/** Gives a function that connects on its first call, and again after a failure or a lost connection. */
export function connector(name = "queenstone"): () => Promise<Database> {
  let connection: Database | undefined;
  const disconnect = (): void => {
    connection?.close();
    connection = undefined;
  };
  return async () => {
    if (connection) return connection;
    const opened = await openDB<Schema>(name, VERSION, {
      upgrade(database) {
        database.createObjectStore("games", { keyPath: "id" });
        database.createObjectStore("collections", { keyPath: "id" });
        database.createObjectStore("collectionGames");
      },
      blocking: disconnect,
      terminated: disconnect,
    });
    if (connection) opened.close();
    connection ??= opened;
    return connection;
  };
}
