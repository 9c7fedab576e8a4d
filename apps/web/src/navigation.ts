// Keeps the address and the browser's history in step with the page. Each entry of the
// history notes where its game is kept, since the address holds only one line of it.

import { batch, computed, effect } from "@preact/signals";
import { indicesOf, linearGameOf, nodeAt, type Study } from "@queenstone/play/study";
import { fieldsOfGame, formatAddress, parseAddress } from "./address.js";
import { changeNextGame } from "./gomoku/next-game.js";
import {
  controller,
  openFromLibrary,
  refreshBlankGame,
  replacements,
  studyState,
  viewedNumber,
} from "./gomoku/study.js";
import { collection, loadCollection } from "./library/collections.js";
import { migrate } from "./library/migration.js";
import { autosave, library, libraryChanges, startLibrary } from "./library/page-library.js";
import { viewGame } from "./library/viewed-game.js";
import { openLink } from "./links.js";
import { TABS, tab, VIEWS, type View, view } from "./page-state.js";
import { queensFields } from "./queens/puzzle.js";
import { store, stored } from "./storage.js";

/** What a tab shows. The last one of any tab is stored, for a visit without a link. */
interface Place {
  readonly address: string;
  readonly view: View;
  readonly tab?: (typeof TABS)[number];
  /** The game's record in the library, or else its number in the collection, if it has either. */
  readonly id?: string;
  readonly number?: number;
  readonly collection?: string;
  readonly cursor?: readonly number[];
  readonly paused?: boolean;
}

const PLACE_KEY = "place";
/** Browsers refuse more than about two changes of the address in a second, over time. */
const RETRY_MS = 1000;

const address = computed(() => {
  if (view.value === "library") return formatAddress("library", {});
  if (view.value === "queens") return formatAddress("queens", queensFields.value);
  const fields = fieldsOfGame(linearGameOf(studyState.value.study));
  // A link without any key of a game would leave the reader's own game open.
  return formatAddress(view.value, Object.keys(fields).length > 0 ? fields : { moves: "" });
});

/** As text, so that only a real change is written. */
const place = computed(() => {
  const { study, paused } = studyState.value;
  // A game gets another record when another tab has changed it.
  void libraryChanges.value;
  return JSON.stringify({
    ...{ address: address.value, view: view.value, tab: tab.value, paused },
    ...{ id: autosave.isKept ? autosave.slot.id : undefined, cursor: indicesOf(study.cursor) },
    ...{ collection: collection.value?.id, number: viewedNumber.value },
  } satisfies Place);
});

/** Only a change of this adds to the history, so Back returns to the last view or game. */
const historyEntry = computed(() => `${view.value} ${replacements.value}`);
let writtenEntry: string | undefined;
/** How many addresses are being opened. Until they are, the page would write an outdated one. */
let opening = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Resolves when the page shows what its address or the last visit asks for. */
export async function followAddress(): Promise<void> {
  effect(() => controller.setAnalysing(view.value !== "play"));
  addEventListener("popstate", () => void whileOpening(openAddress));
  const opened = whileOpening(openFirstAddress);
  place.subscribe(writePlace);
  await opened;
}

function writePlace(): void {
  clearTimeout(retry);
  if (opening > 0) return;
  const entry: Place = JSON.parse(place.peek());
  const isNew = (writtenEntry ?? historyEntry.peek()) !== historyEntry.peek();
  writtenEntry = historyEntry.peek();
  store(PLACE_KEY, entry);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", `#${entry.address}`);
  } catch {
    // Safari throws where others only ignore it.
  }
  if (JSON.stringify(history.state) !== place.peek()) retry = setTimeout(writePlace, RETRY_MS);
}

/** The browser has made the history's entry already, so none is added. */
async function whileOpening(open: () => Promise<unknown>): Promise<void> {
  opening++;
  try {
    await open();
  } finally {
    opening--;
    writtenEntry = undefined;
    writePlace();
  }
}

async function openFirstAddress(): Promise<void> {
  await startLibrary();
  const migrated = await migrate(library);
  if (migrated && !stored(PLACE_KEY).address) await resumeVersion1(migrated.address, migrated.id);
  // After a reload, the tab has its own game, whatever another tab has done since.
  else if (!ownPlace()) await restore({ ...(stored(PLACE_KEY) as unknown as Place), paused: true });
  await openAddress();
}

async function resumeVersion1(last: string, id: string): Promise<void> {
  try {
    const { view, game } = parseAddress(last);
    if (game)
      changeNextGame({ size: game.record.size, rule: game.record.rule, players: game.players });
    refreshBlankGame();
    await restore({ address: last, view, id });
  } catch {
    // The migration has kept what it could not read.
  }
}

function ownPlace(): Place | undefined {
  const own: Place | null = history.state;
  return own?.view && own.address === location.hash.slice(1) ? own : undefined;
}

async function openAddress(): Promise<void> {
  const [own, wanted] = [ownPlace(), location.hash.slice(1)];
  const hasGame = own && (await restore(own));
  if (wanted && (!hasGame || own.view === "queens")) await openLink(wanted);
}

/** Returns whether the place's game was found. The place may come from storage, so it may be anything. */
async function restore(wanted: Place): Promise<boolean> {
  const { id, number, cursor, paused = true } = wanted;
  const games =
    typeof wanted.collection === "string" ? await loadCollection(wanted.collection) : undefined;
  const showCursor = (study: Study): void => {
    if (Array.isArray(cursor)) study.cursor = nodeAt(study.tree, cursor);
  };
  batch(() => {
    collection.value = games;
    view.value = VIEWS.find((each) => each === wanted.view) ?? view.value;
    tab.value = TABS.find((each) => each === wanted.tab) ?? tab.value;
  });
  const viewed = games?.games.find((game) => game.number === number);
  if (typeof id !== "string") return !!viewed && viewGame(games!, viewed, showCursor);
  const found = autosave.isOpen(id) || (await openFromLibrary(id, paused, showCursor));
  if (found) viewedNumber.value = viewed?.number;
  return found;
}
