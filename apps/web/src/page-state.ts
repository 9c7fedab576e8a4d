import { signal } from "@preact/signals";

export const VIEWS = ["play", "analyse", "queens"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");
