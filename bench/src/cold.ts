// A process that lives for one sample: it loads an implementation, calls it once and prints the time.
import type { Implementation } from "@queenstone/jobs";
import { checkAnswer, type ScorerName, type Task } from "./workloads/workload.js";

async function firstCount(impl: Implementation, n: number): Promise<number> {
  const start = performance.now();
  const { loadCounter } = await import("@queenstone/jobs");
  const { total } = (await loadCounter(impl)).count(n);
  const ms = performance.now() - start;

  const { publishedCount } = await import("./published.js");
  checkAnswer(Number(total), publishedCount(n));
  return ms;
}

async function firstScore(impl: ScorerName, size: number): Promise<number> {
  const start = performance.now();
  const { Board } = await import("@queenstone/core/gomoku");
  const { checkScores, loadScorer } = await import("./workloads/scorers.js");
  const board = new Board(size);
  board.place(board.point(size >> 1, size >> 1), "black");
  const scores = (await loadScorer(impl)).score(board);
  const ms = performance.now() - start;

  const { referenceScorer } = await import("./workloads/reference-scorer.js");
  checkScores(scores, referenceScorer.score(board));
  return ms;
}

const task: Extract<Task, { kind: "count" | "score" }> = JSON.parse(process.argv[2]!);
try {
  console.log(
    await (task.kind === "count"
      ? firstCount(task.impl, task.n)
      : firstScore(task.impl, task.size)),
  );
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
