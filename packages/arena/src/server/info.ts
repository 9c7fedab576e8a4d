// The settings that INFO gives, and what follows from them: the rule, the time, the threads and the memory.

import { GOMOCUP_RULES, RULES, type Rule } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import {
  DEFAULT_HASH_MB,
  DEFAULT_TIME_MS,
  type Limits,
  MAX_DEPTH,
  MAX_HASH_MB,
  MAX_THREADS,
} from "@queenstone/wasm/engine";
import { coreCount } from "@queenstone/wasm/internal";
import { allotTime, lessOverhead } from "../clock.js";
import { parseNumbers, UNLIMITED_MS } from "../protocol.js";

const KEYS = [
  "timeout_turn",
  "timeout_match",
  "time_left",
  "time_increment",
  "max_memory",
  "max_depth",
  "max_node",
  "hash_size",
  "thread_num",
  "game_type",
  "rule",
  "seed",
] as const;

/** The values that INFO has given. */
export type Info = Partial<Record<(typeof KEYS)[number], number>>;

/** The bit of `INFO rule` for a game that goes on after a five. */
const CONTINUOUS = 2;
const YIXIN_RENJU = 2;

const MB = 2 ** 20;
/** What Node and the engine's other tables take, with room for garbage. */
const BASE_MB = 80;
/** What each further thread takes besides its share of the table, likewise. */
const THREAD_MB = 24;
/** With so much time for a move, a larger transposition table pays. */
const LONG_SEARCH = { fromMs: 3000, hashMb: 112 };

/** Reads what follows INFO. Unknown keys are ignored, as the protocol asks. */
export function parseInfo(text: string): Info {
  const [word = "", ...rest] = text.split(/\s+/);
  const key = KEYS.find((each) => each === word.toLowerCase());
  if (!key) return {};
  const [value, extra] = parseNumbers(rest.join(" ")) ?? [];
  if (value === undefined || extra !== undefined) {
    throw new Error(`INFO ${key} needs a whole number, not ${quote(rest.join(" "))}`);
  }
  if (key === "rule") ruleOf(value, false);
  return { [key]: Math.max(-Number.MAX_SAFE_INTEGER, Math.min(value, Number.MAX_SAFE_INTEGER)) };
}

/** The continuous bit is ignored, since BOARD sends such a game's finished rows as walls. */
export function ruleOf(bits: number, yixin: boolean): Rule {
  if (yixin && bits === YIXIN_RENJU) return "renju";
  const plain = bits >= 0 && bits < 16 ? bits & ~CONTINUOUS : -1;
  // Renju already asks black for exactly five, so that bit adds nothing to it.
  if (plain === (GOMOCUP_RULES.renju | GOMOCUP_RULES.standard)) return "renju";
  const rule = RULES.find((each) => GOMOCUP_RULES[each] === plain);
  if (rule) return rule;
  const known = Object.values(GOMOCUP_RULES).sort((a, b) => a - b);
  const choices = `${known.slice(0, -1).join(", ")} or ${known.at(-1)}`;
  throw new Error(`rule ${bits} is not supported; use ${choices}`);
}

/** The limits for a move of which `spentMs` have already gone. */
export function limitsFor(info: Info, spentMs: number): Limits & { readonly timeMs: number } {
  const { max_node = 0, max_depth = 0, time_increment = 0 } = info;
  const nodes = max_node > 0 ? max_node : undefined;
  const depth = max_depth > 0 ? Math.min(max_depth, MAX_DEPTH) : undefined;
  const left = lessOverhead(timeLeft(info)) - spentMs;
  const limited = left < Infinity || nodes || depth;
  const turn = lessOverhead(info.timeout_turn ?? (limited ? Infinity : DEFAULT_TIME_MS)) - spentMs;
  const { timeMs, targetMs } = allotTime(left, time_increment);
  return { nodes, depth, timeMs: Math.max(0, Math.min(turn, timeMs)), targetMs };
}

/** What remains of the game's time. */
export function timeLeft({ timeout_match, time_left = timeout_match }: Info): number {
  const unlimited = timeout_match === 0 || time_left === undefined || time_left >= UNLIMITED_MS;
  return unlimited ? Infinity : time_left;
}

/** Threads beyond the cores would make moves late. The further ones get half of the spare memory at most. */
export function threadsFor(info: Info): number {
  const { thread_num = 1 } = info;
  if (thread_num <= 1) return 1;
  const fitting = 1 + Math.floor(spareMb(info) / 2 / THREAD_MB);
  return Math.max(1, Math.min(thread_num, coreCount(), MAX_THREADS, fitting));
}

/** The size of the transposition table. Yixin-Board's `hash_size` counts kilobytes. */
export function hashMbFor(info: Info): number {
  const { hash_size = 0, timeout_turn = 0 } = info;
  const usual = timeout_turn >= LONG_SEARCH.fromMs ? LONG_SEARCH.hashMb : DEFAULT_HASH_MB;
  const wanted = hash_size > 0 ? hash_size / 1024 : usual;
  const allowed = (spareMb(info) - (threadsFor(info) - 1) * THREAD_MB) / 2;
  return Math.max(1, Math.floor(Math.min(wanted, allowed, MAX_HASH_MB)));
}

function spareMb({ max_memory = 0 }: Info): number {
  return max_memory > 0 ? max_memory / MB - BASE_MB : Infinity;
}
