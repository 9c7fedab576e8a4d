import { type Limits, MAX_DEPTH } from "@queenstone/wasm/engine";
import { UNLIMITED_MS } from "../protocol.js";
import type { Info } from "./settings.js";

/** When the manager sets no limit at all. */
const USUAL_MS = 1000;
/** Kept in hand for pipes and schedulers: this and a share of the limit, but half of it at most. */
const RESERVE = { ms: 29, share: 0.01 };
/** The shares of a game's remaining time that a move aims at, and may take. */
const SHARE = { target: 1 / 16, most: 1 / 5 };

/** The limits for a move of which `spentMs` have already gone. */
export function limitsFor(info: Info, spentMs: number): Limits {
  const { max_node = 0, max_depth = 0, time_increment = 0 } = info;
  const nodes = max_node > 0 ? max_node : undefined;
  const depth = max_depth > 0 ? Math.min(max_depth, MAX_DEPTH) : undefined;
  const left = lessReserve(timeLeft(info)) - spentMs;
  const limited = left < Infinity || nodes || depth;
  const turn = lessReserve(info.timeout_turn ?? (limited ? Infinity : USUAL_MS)) - spentMs;
  const bonus = Math.max(0, Math.min(time_increment, left / 2));
  return {
    nodes,
    depth,
    timeMs: Math.max(0, Math.min(turn, left * SHARE.most + bonus)),
    targetMs: Math.max(0, left * SHARE.target + bonus),
  };
}

/** What remains of the game's time. */
export function timeLeft({ timeout_match, time_left = timeout_match }: Info): number {
  const unlimited = timeout_match === 0 || time_left === undefined || time_left >= UNLIMITED_MS;
  return unlimited ? Infinity : time_left;
}

function lessReserve(ms: number): number {
  return Math.max(ms / 2, ms * (1 - RESERVE.share) - RESERVE.ms);
}
