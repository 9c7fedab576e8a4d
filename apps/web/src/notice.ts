import { signal } from "@preact/signals";
import type { Dictionary } from "./text/languages.js";

/** Takes the dictionary, so that a message on show follows a change of language. */
export type Wording = (text: Dictionary) => string;

export interface Notice {
  readonly message: Wording;
  /** The libraries' own words, which are English. */
  readonly detail?: string;
  readonly isError?: boolean;
  readonly undo?: () => void;
}

export const notice = signal<Notice | undefined>(undefined);

export function complain(message: Wording, cause?: unknown): void {
  const detail = cause instanceof Error ? cause.message : undefined;
  notice.value = { message, detail, isError: true };
}
