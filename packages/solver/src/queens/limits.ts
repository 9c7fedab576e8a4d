/** One more would take the simple counters half a day. */
export const MAX_COUNT_SIZE = 18;
export const BEYOND_COUNT_SIZE = "more would take too long; wasm goes up to n = 24";

/** A row must fit a 32-bit mask. */
export const MAX_LIST_SIZE = 32;
