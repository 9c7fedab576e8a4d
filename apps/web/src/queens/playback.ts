// Drives a backtracking search by single steps, at a steady speed, or at once to a solution.

import { signal } from "@preact/signals";
import { ReversibleSearch } from "./reversible-search.js";

/** Steps a second. */
export const SPEEDS = [2, 10, 60, 1000];
const TICK_MS = 16;
/** The search has at most this much of each tick. */
const SLICE_MS = 8;

type Direction = "forward" | "back";

export class Playback {
  search: ReversibleSearch;
  /** Every change of the search gives this a new value, which redraws the view. */
  readonly motion = signal({ isMoving: false });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(n: number) {
    this.search = new ReversibleSearch(n);
  }

  step(direction: Direction): void {
    this.search[direction]();
    this.pause();
  }

  /** Runs to the next solution, at the speed that `speed` gives from time to time. */
  run(speed: () => number): void {
    const ms = Math.max(TICK_MS, 1000 / speed());
    this.#tick("forward", Math.round((speed() * ms) / 1000), ms, () => this.run(speed));
  }

  /** Goes to the nearest solution. Asking again on the way changes nothing. */
  seek(direction: Direction): void {
    this.#tick(direction, Infinity, TICK_MS, () => this.seek(direction));
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.motion.value = { isMoving: false };
  }

  reset(): void {
    this.search = new ReversibleSearch(this.search.n);
    this.pause();
  }

  /** There is only ever one timer, so nothing is left to run on once a solution is reached. */
  #tick(direction: Direction, steps: number, ms: number, next: () => void): void {
    clearTimeout(this.#timer);
    const end = performance.now() + SLICE_MS;
    let isMoving = true;
    for (let done = 0; isMoving && done < steps; done++) {
      isMoving = this.search[direction]();
      // Reading the clock takes longer than a step.
      if (done % 1000 === 999 && performance.now() > end) break;
    }
    if (isMoving) this.#timer = setTimeout(next, ms);
    this.motion.value = { isMoving };
  }
}
