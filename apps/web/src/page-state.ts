// What the page has open.

import { signal } from "@preact/signals";

export const VIEWS = ["play", "analyse", "library", "queens"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");

/** The tabs of the Analyse view. `games` lists a collection, if one is open. */
export const TABS = ["engine", "notes", "setup", "games"] as const;

export const tab = signal<(typeof TABS)[number]>("engine");
