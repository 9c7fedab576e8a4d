// The games that have been replaced, newest first, so that no click loses one.

import { signal } from "@preact/signals";
import { formatAddress, NEW_PAGE, parseAddress } from "../address.js";
import { store, stored } from "../storage.js";
import type { Sitting } from "./sitting.js";

/** Comments are too long for an address, so they are kept beside it. */
export interface Kept {
  readonly address?: unknown;
  readonly comments?: unknown;
}

const MOST_GAMES = 20;

export const shelf = signal(read());

/** Nothing, if what was kept cannot be read. */
export function sittingIn(kept: Kept | null): Sitting | undefined {
  try {
    const { sitting } = parseAddress(kept!.address as string);
    const comments = Array.isArray(kept!.comments) ? kept!.comments.map(String) : undefined;
    return { ...sitting, record: { ...sitting.record, comments } };
  } catch {
    return undefined;
  }
}

/** Whether `later` has all that `earlier` has, or that was too little to miss. */
export function supersedes(later: Sitting, earlier: Sitting): boolean {
  const [now, then] = [later, earlier].map(({ record: { setup, moves }, undone }) => [
    ...setup.black,
    ...setup.white,
    ...moves,
    ...undone,
  ]);
  const goesOn =
    later.record.size === earlier.record.size && then!.every((move, i) => move === now![i]);
  return (
    then!.length < 2 ||
    (goesOn && (later.record.comments !== undefined || !earlier.record.comments))
  );
}

export function shelve(sitting: Sitting): void {
  // Another tab may have added to it.
  const others = [...read(), ...shelf.value];
  shelf.value = [sitting, ...others]
    .filter((game, index, all) => !all.slice(0, index).some((newer) => supersedes(newer, game)))
    .slice(0, MOST_GAMES);
  const keep = (game: Sitting): Kept => ({
    address: formatAddress({ ...NEW_PAGE, sitting: game }),
    comments: game.record.comments,
  });
  store("shelf", { games: shelf.value.map(keep) });
}

function read(): Sitting[] {
  const { games } = stored("shelf");
  return Array.isArray(games)
    ? games.slice(0, MOST_GAMES).flatMap((kept) => sittingIn(kept) ?? [])
    : [];
}
