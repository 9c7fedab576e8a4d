// The ten playing strengths. A lower level searches fewer nodes, misjudges more, and makes blunders.

import { Random } from "@queenstone/core";
import type { Move } from "@queenstone/core/gomoku";
import { checkOptions, checkWhole } from "@queenstone/core/internal";
import type { Kernel } from "./kernel.js";
import { type EngineOptions, type SearchSettings, settingsOf } from "./options.js";
import type { Position } from "./position.js";

export const MAX_LEVEL = 10;

export interface MoveOptions {
  /** From 1, which a beginner can beat, to 10, the default. */
  readonly level?: number;
  /** Varies the play, and one seed repeats it. */
  readonly seed?: number;
  /** The most time for a move. Level 10 uses all of it, so its play then depends on the machine. */
  readonly timeMs?: number;
}

export interface AsyncMoveOptions extends MoveOptions {
  /** Ends the search, whose promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface EnginePlayerOptions extends EngineOptions, MoveOptions {}

interface Level {
  /** For each move. Counting nodes makes a level the same on every machine. */
  readonly nodes: number;
  /** How often in 100 it plays one of the policy's first moves without a search. */
  readonly blunderPercent: number;
  /** How far a seed moves its evaluations, so that one recipe does not beat it again and again. */
  readonly noise: number;
}

/** Each level beats the one before it; docs/engine-design.md has the matches. */
const LEVELS: readonly Level[] & { length: typeof MAX_LEVEL } = [
  { nodes: 1, blunderPercent: 72, noise: 40 },
  { nodes: 1, blunderPercent: 46, noise: 40 },
  { nodes: 1, blunderPercent: 28, noise: 40 },
  { nodes: 1, blunderPercent: 17, noise: 40 },
  { nodes: 20, blunderPercent: 7, noise: 40 },
  { nodes: 75, blunderPercent: 0, noise: 40 },
  { nodes: 350, blunderPercent: 0, noise: 30 },
  { nodes: 1200, blunderPercent: 0, noise: 20 },
  { nodes: 7500, blunderPercent: 0, noise: 12 },
  { nodes: 1_000_000, blunderPercent: 0, noise: 8 },
] as const;

/** A blunder picks among this many moves, which is more than an open three has answers. */
const BLUNDER_CHOICES = 8;

export interface LevelSettings extends SearchSettings {
  readonly blunderPercent: number;
}

export function levelSettingsOf(options: AsyncMoveOptions): LevelSettings {
  checkOptions(options);
  const { level = MAX_LEVEL, seed, timeMs, signal } = options;
  checkWhole("level", level, 1, MAX_LEVEL);
  const { nodes, blunderPercent, noise } = LEVELS[level - 1]!;
  const onClock = level === MAX_LEVEL && timeMs !== undefined;
  const limits = { seed, timeMs, signal, nodes: onClock ? undefined : nodes };
  return { ...settingsOf({ ...limits, moveOnly: true }), noise, blunderPercent };
}

/** The move to play without a search, if the level makes one here. None overlooks a five. */
export function blunder(
  kernel: Kernel,
  position: Position,
  { seed = 0, blunderPercent }: LevelSettings,
): Move | undefined {
  const random = new Random(seed, position.cells);
  if (random.below(100) >= blunderPercent) return undefined;
  const moves = kernel.open(position).slice(0, BLUNDER_CHOICES);
  const [first] = moves;
  const urgent = !first || kernel.exports.facesFour() || kernel.exports.makesFive(first.point);
  return urgent ? undefined : moves[random.below(moves.length)]!.point;
}
