// Moves the games that version 1 kept in `localStorage` into the library.

import { isBlank, type Study, studyOfGame } from "@queenstone/play/study";
import { parseAddress } from "../address.js";
import { store, stored, unstore } from "../storage.js";
import { type Library, newSlot } from "./library.js";
import { storedGameOf } from "./stored-game.js";

/** The address that was open last, and the list of earlier games. */
const [PAGE_KEY, GAMES_KEY] = ["page", "shelf"];

interface OldEntry {
  readonly address?: unknown;
  readonly comments?: unknown;
  readonly times?: unknown;
}

/** The address that was open last, and the id that its game now has. */
export interface LastPage {
  readonly address: string;
  readonly id: string;
}

/** It can run again, and in two tabs at once. An entry goes only when the library has its game. */
export async function migrate(library: Library): Promise<LastPage | undefined> {
  const page: OldEntry = stored(PAGE_KEY);
  const { games } = stored(GAMES_KEY);
  const earlier: OldEntry[] = Array.isArray(games) ? games : [];
  const entries = page.address ? [page, ...earlier] : earlier;
  if (entries.length === 0) return undefined;

  const unreadable: OldEntry[] = [];
  const now = Date.now();
  for (const [index, entry] of entries.entries()) {
    try {
      const study = studyIn(entry);
      if (!study || isBlank(study) || (await library.open(idOf(entry)))) continue;
      // With one writer for all tabs, a second write of the same game is no conflict.
      await library.save(
        { ...newSlot(idOf(entry)), writer: "version 1" },
        storedGameOf(study),
        now - index,
      );
    } catch {
      unreadable.push(entry);
    }
  }
  if (!library.fault && library.unsaved.length === 0) {
    unstore(PAGE_KEY);
    if (unreadable.length > 0) store(GAMES_KEY, { games: unreadable });
    else unstore(GAMES_KEY);
  }
  return typeof page.address === "string" ? { address: page.address, id: idOf(page) } : undefined;
}

function idOf({ address, comments, times }: OldEntry): string {
  return JSON.stringify([address, comments, times]);
}

function studyIn({ address, comments, times }: OldEntry): Study | undefined {
  const { game } = parseAddress(address as string);
  const notes = {
    comments: Array.isArray(comments) ? comments.map(String) : undefined,
    times: Array.isArray(times) ? times.map(Number) : undefined,
  };
  return game && studyOfGame({ ...game, record: { ...game.record, ...notes } });
}
