// Keeps the address, and a copy in the browser's storage, in step with the page.

import { batch, computed, effect } from "@preact/signals";
import { formatAddress, NEW_PAGE, parseAddress } from "./address.js";
import { type Kept, shelve, sittingIn, supersedes } from "./gomoku/shelf.js";
import { table } from "./gomoku/table.js";
import { complain } from "./notice.js";
import { puzzle } from "./queens/puzzle.js";
import { store, stored } from "./storage.js";
import { view } from "./view.js";

/** Browsers refuse more than about two changes of the address in a second, over time. */
const RETRY_MS = 1000;

const address = computed(() =>
  formatAddress({ view: view.value, sitting: table.sitting.value, puzzle: puzzle.value }),
);
/** Back returns to the last view or game, and not to every move. */
const chapter = computed(() => `${view.value} ${table.replacements.value}`);
let written: string | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

export function followAddress(): void {
  const last: Kept = stored("page");
  const lastGame = sittingIn(last);
  const wanted = location.hash.slice(1);
  // After a reload, the tab has its own game, whatever another tab has stored since.
  const reloaded = history.state?.address === wanted;
  if (lastGame && !reloaded) open(last.address as string, last);
  if (wanted && (reloaded || wanted !== last.address)) open(wanted, history.state);
  if (lastGame && !supersedes(table.sitting.value, lastGame)) shelve(lastGame);

  effect(writeAddress);
  effect(() => table.letComputersPlay(view.value === "play"));
  addEventListener("hashchange", () => {
    if (location.hash.length > 1) {
      // The browser has made the entry already.
      written = undefined;
      open(location.hash.slice(1), history.state);
    }
    writeAddress();
  });
}

function open(wanted: string, kept: Kept | null): void {
  try {
    const state = parseAddress(wanted);
    const sitting = (kept?.address === wanted && sittingIn(kept)) || state.sitting;
    const onlyQueens =
      state.view === "queens" &&
      formatAddress({ ...NEW_PAGE, sitting }) === formatAddress(NEW_PAGE);
    batch(() => {
      view.value = state.view;
      puzzle.value = state.puzzle;
      if (!onlyQueens) table.replace(sitting);
    });
  } catch (error) {
    complain((text) => text.badAddress, error);
  }
}

function writeAddress(): void {
  const kept = { address: address.value, comments: table.sitting.value.record.comments };
  const hash = `#${address.value}`;
  const isNew = (written ?? chapter.value) !== chapter.value && hash !== location.hash;
  written = chapter.value;
  store("page", kept);
  clearTimeout(retry);
  try {
    history[isNew ? "pushState" : "replaceState"](kept, "", hash);
  } catch {
    // Safari throws where others only ignore it.
  }
  if (location.hash !== hash) retry = setTimeout(writeAddress, RETRY_MS);
}
