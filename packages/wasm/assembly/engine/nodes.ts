// Counts the moves that the search makes, and hands control to the host when it has asked for it.

import { play } from "./position";

/** The build makes the search a coroutine: in here, the host may suspend it and resume it later. */
declare function pause(): void;

/** Where the locals of a suspended search are kept. */
export const SUSPENDED_BYTES: i32 = 1 << 17;
export const SUSPENDED: usize = memory.data(SUSPENDED_BYTES, 16);

export let nodes: i64 = 0;
let nextPause: i64 = 0;

export function resetNodes(): void {
  nodes = 0;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

export function pauseAt(count: f64): void {
  nextPause = i64(count);
}

/** @inline */
export function visit(point: i32): void {
  nodes++;
  play(point);
}

/** @inline */
export function pauseIfDue(): void {
  if (nodes >= nextPause) pause();
}
