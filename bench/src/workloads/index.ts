import { loadScorer } from "./scorers.js";
import type { Task, Workload } from "./workload.js";

/** Loads only the task's own code. */
export async function prepareWorkload(task: Task): Promise<Workload> {
  switch (task.kind) {
    case "count":
      return (await import("./count.js")).countWorkload(task.impl, task.n, task.threads);
    case "list":
      return (await import("./list.js")).listWorkload(task.n, task.unique);
    case "score":
      return (await import("./score.js")).scoreWorkload(await loadScorer(task.impl), task.size);
    case "join":
      return (await import("./join.js")).joinWorkload(task.n);
    case "engine":
      return (await import("./engine.js")).engineWorkload(task.rule, task.nodes);
    case "game":
      return (await import("./game.js")).gameWorkload(
        await loadScorer(task.impl),
        task.size,
        task.player,
      );
  }
}
