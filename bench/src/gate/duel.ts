// One round of the gate, in a process of its own. Both revisions run on this one thread, in turns of
// a few milliseconds, so whatever slows the core slows both. Their modules come from two folders and
// share no JIT state. How well the JIT does is luck that lasts for a process, hence many processes.

import { median } from "../statistics.js";
import { checkAnswer, type Task, type Workload } from "../workloads/workload.js";
import { importFrom, type Roots, type Side } from "./sides.js";

export interface DuelOrder {
  readonly roots: Roots;
  /** Which side is loaded and run first. */
  readonly order: readonly Side[];
  readonly tasks: Readonly<Record<string, Task>>;
}

/** What became of one benchmark. A side that lacks it has neither a time nor a fault. */
export interface Outcome {
  readonly ms: Partial<Record<Side, number>>;
  readonly faults: Partial<Record<Side, string>>;
  /** The head's time over the base's. */
  ratio?: number;
}

type Workloads = typeof import("../workloads/index.js");

const TURN_MS = 1.5;
const WARM_UP_MS = 80;
const TIMED_MS = 100;
const FEWEST_PAIRS = 4;

async function duel(task: Task, { roots, order }: DuelOrder): Promise<Outcome> {
  const outcome: Outcome = { ms: {}, faults: {} };
  const workloads = new Map<Side, Workload>();
  for (const side of order) {
    try {
      const workload = await (
        await importFrom<Workloads>(roots[side], "workloads/index.js")
      )?.prepareWorkload(task);
      if (workload) workloads.set(side, workload);
    } catch (error) {
      outcome.faults[side] = (error as Error).message;
    }
  }

  /** Lets the sides take turns for about `ms`, and returns the time of a call in each turn. */
  function alternate(ms: number, repeats: number): Record<Side, number[]> {
    const times: Record<Side, number[]> = { base: [], head: [] };
    const deadline = performance.now() + ms;
    for (
      let pair = 0;
      workloads.size > 0 && (pair < FEWEST_PAIRS || performance.now() < deadline);
      pair++
    ) {
      for (const side of pair % 2 === 0 ? order : order.toReversed()) {
        const workload = workloads.get(side);
        try {
          if (workload) times[side].push(timeCalls(workload, repeats));
        } catch (error) {
          outcome.faults[side] = (error as Error).message;
          workloads.delete(side);
        }
      }
    }
    return times;
  }

  const warmUp = alternate(WARM_UP_MS, 1);
  const quickest = [...warmUp.base, ...warmUp.head].reduce((a, b) => Math.min(a, b), TURN_MS);
  const times = alternate(TIMED_MS, Math.ceil(TURN_MS / Math.max(quickest, 1e-4)));
  for (const [side, { operations }] of workloads)
    outcome.ms[side] = median(times[side]) / operations;
  if (workloads.size === 2)
    outcome.ratio = median(times.head.map((ms, pair) => ms / times.base[pair]!));
  return outcome;
}

function timeCalls({ run, answer }: Workload, repeats: number): number {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) checkAnswer(run() as number, answer);
  return (performance.now() - start) / repeats;
}

const order: DuelOrder = JSON.parse(process.argv[2]!);
const outcomes: Record<string, Outcome> = {};
for (const [name, task] of Object.entries(order.tasks)) outcomes[name] = await duel(task, order);
console.log(JSON.stringify(outcomes));
