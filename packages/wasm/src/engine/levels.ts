export interface Level {
  /** For each move. Counting nodes makes a level the same on every machine. */
  readonly nodes: number;
  /** How often in 100 it plays one of its first few ideas without looking ahead. */
  readonly slips: number;
  /** How far a seed moves its evaluations, so that one recipe does not beat it again and again. */
  readonly noise: number;
}

/** Each level beats the one before it; docs/engine-design.md has the matches. */
export const LEVELS: readonly Level[] = [
  { nodes: 1, slips: 75, noise: 40 },
  { nodes: 1, slips: 45, noise: 40 },
  { nodes: 1, slips: 25, noise: 40 },
  { nodes: 1, slips: 10, noise: 40 },
  { nodes: 100, slips: 2, noise: 40 },
  { nodes: 600, slips: 0, noise: 40 },
  { nodes: 3000, slips: 0, noise: 30 },
  { nodes: 15_000, slips: 0, noise: 20 },
  { nodes: 100_000, slips: 0, noise: 12 },
  { nodes: 1_000_000, slips: 0, noise: 8 },
];

export const MAX_LEVEL = 10;
