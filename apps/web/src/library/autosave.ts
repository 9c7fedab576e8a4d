// Writes a tab's study to the library whenever it changes.

import {
  isBlank,
  type SavedStudy,
  type Study,
  type StudyChange,
  saveStudy,
} from "@queenstone/play/study";
import { type Library, newSlot, type Slot } from "./library.js";
import { storedGameOf } from "./stored-game.js";

/** A tree that takes longer than this to write out is written only now and then... */
const QUICK_MS = 50;
/** ...so that writing takes no more than this share of the time. */
const SHARE_OF_TIME = 0.1;

/** The same moves by other players are another game. */
function identityOf({ sgf, rule, play }: SavedStudy): string {
  return JSON.stringify([sgf, rule, play?.players]);
}

export class Autosave {
  /** Where the open study goes. */
  slot = newSlot();
  /** Whether it has been there, or is on its way. A blank or merely viewed study is not. */
  isKept = false;
  readonly #library: Library;
  readonly #expected = new WeakMap<Study, { readonly slot: Slot; readonly isKept: boolean }>();
  /** The finished game of which the open study is a copy. */
  #original: { readonly slot: Slot; readonly identity: string } | undefined;
  #waiting: Study | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastMs = 0;

  constructor(library: Library) {
    this.#library = library;
  }

  /** Whether the open study has a change that has not yet been handed to the library. */
  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Whether this record is the open study's. The study is then newer than anything read from there. */
  isOpen(id: string): boolean {
    return this.isKept && this.slot.id === id;
  }

  /** Call it before a study is opened, so that its changes go to this record, which need not exist yet. */
  expect(study: Study, slot: Slot, isKept = true): void {
    this.#expected.set(study, { slot, isKept });
  }

  follow({ type, state: { study }, previous }: StudyChange): void {
    if (type === "open" || type === "copy") {
      this.flush();
      const isOfRecord = type === "copy" && this.isKept && previous.study.tree.details.result;
      this.#original = isOfRecord
        ? { slot: this.slot, identity: identityOf(saveStudy(previous.study)) }
        : undefined;
      const { slot, isKept } = this.#expected.get(study) ?? { slot: newSlot(), isKept: false };
      [this.slot, this.isKept, this.#lastMs] = [slot, isKept, 0];
    }
    if ((type !== "edit" && type !== "copy") || (!this.isKept && isBlank(study))) return;
    this.isKept = true;
    this.#waiting = study;
    if (this.#lastMs < QUICK_MS) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), this.#lastMs / SHARE_OF_TIME);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const study = this.#waiting;
    [this.#waiting, this.#timer] = [undefined, undefined];
    if (!study) return;
    const start = performance.now();
    const game = storedGameOf(study);
    // Undo and then redo lead back to the finished game, which the library needs only once.
    if (identityOf(game.study) === this.#original?.identity) {
      this.#library.discard(this.slot);
      [this.slot, this.#original] = [this.#original.slot, undefined];
    }
    void this.#library.save(this.slot, game);
    this.#lastMs = performance.now() - start;
  }
}
