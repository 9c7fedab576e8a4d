// Keeps the address, and a copy in the browser's storage, in step with the page.

import { batch, computed, effect } from "@preact/signals";
import { formatAddress, type PageState, parseAddress } from "./address.js";
import { table } from "./gomoku/table.js";
import { complain } from "./notice.js";
import { puzzle } from "./queens/puzzle.js";
import { store, stored } from "./storage.js";
import { view } from "./view.js";

/** Browsers refuse more than about two changes of the address in a second, over time. */
const RETRY_MS = 1000;

export const address = computed(() =>
  formatAddress({ view: view.value, sitting: table.sitting.value, puzzle: puzzle.value }),
);

export function followAddress(): void {
  const last = stored("page");
  const wanted = location.hash.slice(1);
  // Comments are too long for an address, so they wait in storage for the game that they belong to.
  if (typeof last.address === "string") open(last.address, last.comments);
  if (wanted && wanted !== last.address) open(wanted);

  effect(() => {
    writeAddress();
    store("page", { address: address.value, comments: table.sitting.value.record.comments });
  });
  effect(() => table.letComputersPlay(view.value === "play"));
  addEventListener("hashchange", () => {
    if (location.hash.length > 1) open(location.hash.slice(1));
    writeAddress();
  });
}

function open(wanted: string, comments?: unknown): void {
  try {
    show(parseAddress(wanted), Array.isArray(comments) ? comments.map(String) : undefined);
  } catch (error) {
    complain((text) => text.badAddress, error);
  }
}

function show(state: PageState, comments: string[] | undefined): void {
  batch(() => {
    view.value = state.view;
    puzzle.value = state.puzzle;
    table.replace({ ...state.sitting, record: { ...state.sitting.record, comments } });
  });
}

let retry: ReturnType<typeof setTimeout> | undefined;

function writeAddress(): void {
  const hash = `#${address.value}`;
  clearTimeout(retry);
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Safari throws where others only ignore it.
  }
  if (location.hash !== hash) retry = setTimeout(writeAddress, RETRY_MS);
}
