// The process in which one implementation is timed, so that it shares no JIT state with another.
import { type Timer, warmTimer } from "./timer.js";
import { prepareWorkload } from "./workloads/index.js";
import type { Task } from "./workloads/workload.js";

/** `prepare` is answered with the task's verified answer, and `time` with milliseconds. */
export type Request =
  | { readonly type: "prepare"; readonly task: Task; readonly warmUpMs: number }
  | { readonly type: "time"; readonly ms: number };

export type Reply = { readonly value: number } | { readonly error: string };

let timer: Timer;

async function serve(request: Request): Promise<number> {
  if (request.type === "time") return timer(request.ms);
  const workload = await prepareWorkload(request.task);
  timer = await warmTimer(workload, request.warmUpMs);
  return workload.answer;
}

process.on("message", async (request: Request) => {
  const reply: Reply = await serve(request).then(
    (value) => ({ value }),
    (error: Error) => ({ error: error.message }),
  );
  if (process.connected) process.send!(reply);
});
