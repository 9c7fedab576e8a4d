import { EXIT, Failure } from "@queenstone/terminal";
import type { Contest, Entrant } from "./entrant.js";
import type { Result } from "./results.js";
import { median, spread } from "./statistics.js";

export interface Effort {
  readonly rounds: number;
  readonly roundMs: number;
  readonly warmUpMs: number;
  /** After `FEWEST_ROUNDS`, a contest that has taken this long starts no further round. */
  readonly contestMs: number;
}

const FEWEST_ROUNDS = 3;

/**
 * Times a contest's entrants in turns, so that a slow spell of the machine hits them alike.
 * `onStep` is told how far the contest has come, from 0 to 1.
 */
export async function runContest(
  { suite, name, entrants }: Contest,
  effort: Effort,
  onStep: (fraction: number, entrant: Entrant) => void,
): Promise<Result[]> {
  const rows = entrants.map((entrant) => ({
    entrant,
    answer: undefined as number | undefined,
    samples: [] as number[],
  }));
  let steps = 0;

  async function step<T>(entrant: Entrant, action: () => Promise<T>): Promise<T> {
    onStep(steps++ / (rows.length * (effort.rounds + 1)), entrant);
    try {
      return await action();
    } catch (error) {
      throw new Failure(
        `${suite} ${name}, ${entrant.name}: ${(error as Error).message}`,
        EXIT.negative,
      );
    }
  }

  try {
    for (const row of rows) {
      row.answer = await step(row.entrant, () => row.entrant.prepare(effort.warmUpMs));
    }
    const deadline = performance.now() + effort.contestMs;
    for (let round = 0; round < effort.rounds; round++) {
      if (round >= FEWEST_ROUNDS && performance.now() > deadline) break;
      // Each round starts with another entrant, so that none always runs first.
      for (let turn = 0; turn < rows.length; turn++) {
        const { entrant, samples } = rows[(round + turn) % rows.length]!;
        samples.push(await step(entrant, () => entrant.time(effort.roundMs)));
      }
    }
  } finally {
    for (const entrant of entrants) entrant.close();
  }

  return rows.map(({ entrant, answer, samples }) => ({
    suite,
    contest: name,
    implementation: entrant.name,
    answer: answer === undefined ? null : String(answer),
    medianMs: median(samples),
    spread: spread(samples),
    samplesMs: samples,
  }));
}
