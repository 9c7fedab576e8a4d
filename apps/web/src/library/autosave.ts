// Writes a tab's study to the library whenever it changes.

import { isBlank, type Study, type StudyChange } from "@queenstone/play/study";
import { type Library, newSlot, type Slot } from "./library.js";
import { storedGameOf } from "./stored-game.js";

/** A tree that takes longer than this to write out is written only now and then... */
const QUICK_MS = 50;
/** ...so that writing takes no more than this share of the time. */
const SHARE_OF_TIME = 0.1;

export class Autosave {
  /** Where the open study goes. */
  slot = newSlot();
  /** Whether it has been there, or is on its way. A blank or merely viewed study is not. */
  isKept = false;
  readonly #library: Library;
  readonly #slots = new WeakMap<Study, Slot>();
  #waiting: Study | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastMs = 0;

  constructor(library: Library) {
    this.#library = library;
  }

  /** Call it before a study from the library is opened, so that its changes go to its own record. */
  expect(study: Study, slot: Slot): void {
    this.#slots.set(study, slot);
  }

  follow({ type, state: { study } }: StudyChange): void {
    if (type === "open" || type === "copy") {
      this.flush();
      this.isKept = this.#slots.has(study);
      this.slot = this.#slots.get(study) ?? newSlot();
      this.#lastMs = 0;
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
    void this.#library.save(this.slot, storedGameOf(study));
    this.#lastMs = performance.now() - start;
  }
}
