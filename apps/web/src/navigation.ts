// Keeps the address, and a copy in the browser's storage, in step with the page.

import { batch, computed, effect } from "@preact/signals";
import { formatAddress, NEW_PAGE, parseAddress } from "./address.js";
import { controller, gameState, replacements } from "./gomoku/game.js";
import { parseStoredGame, type StoredGame, saveGame, supersedes } from "./gomoku/saved-games.js";
import { showError } from "./notices.js";
import { view } from "./page-state.js";
import { puzzle } from "./queens/puzzle.js";
import { store, stored } from "./storage.js";

/** Browsers refuse more than about two changes of the address in a second, over time. */
const RETRY_MS = 1000;

const address = computed(() =>
  formatAddress({ view: view.value, game: gameState.value, puzzle: puzzle.value }),
);
/** Only a change of this adds to the history, so Back returns to the last view or game. */
const historyEntry = computed(() => `${view.value} ${replacements.value}`);
let writtenEntry: string | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

export function followAddress(): void {
  const last: StoredGame = stored("page");
  const lastGame = parseStoredGame(last);
  const wanted = location.hash.slice(1);
  // After a reload, the tab has its own game, whatever another tab has stored since.
  const reloaded = history.state?.address === wanted;
  if (lastGame && !reloaded) open(last.address as string, last);
  if (wanted && (reloaded || wanted !== last.address)) open(wanted, history.state);
  if (lastGame && !supersedes(gameState.value, lastGame)) saveGame(lastGame);

  effect(writeAddress);
  effect(() => controller.setMode(view.value === "play" ? "play" : "analysis"));
  addEventListener("hashchange", () => {
    if (location.hash.length > 1) {
      // The browser has made the entry already.
      writtenEntry = undefined;
      open(location.hash.slice(1), history.state);
    }
    writeAddress();
  });
}

function open(wanted: string, entry: StoredGame | null): void {
  try {
    const state = parseAddress(wanted);
    const game = (entry?.address === wanted && parseStoredGame(entry)) || state.game;
    const onlyQueens =
      state.view === "queens" && formatAddress({ ...NEW_PAGE, game }) === formatAddress(NEW_PAGE);
    batch(() => {
      view.value = state.view;
      puzzle.value = state.puzzle;
      if (!onlyQueens) controller.load(game);
    });
  } catch (error) {
    showError((text) => text.badAddress, error);
  }
}

function writeAddress(): void {
  const { comments, times } = gameState.value.record;
  const entry = { address: address.value, comments, times };
  const hash = `#${address.value}`;
  const isNew =
    (writtenEntry ?? historyEntry.value) !== historyEntry.value && hash !== location.hash;
  writtenEntry = historyEntry.value;
  store("page", entry);
  clearTimeout(retry);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", hash);
  } catch {
    // Safari throws where others only ignore it.
  }
  if (location.hash !== hash) retry = setTimeout(writeAddress, RETRY_MS);
}
