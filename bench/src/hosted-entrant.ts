import { type ChildProcess, fork } from "node:child_process";
import type { Entrant } from "./entrant.js";
import type { Reply, Request } from "./host.js";
import type { Task } from "./workloads/workload.js";

/** A task timed in a process of its own, which sleeps while the others take their turns. */
export function hostedEntrant(name: string, task: Task): Entrant {
  let host: ChildProcess | undefined;

  function ask(request: Request): Promise<number> {
    host ??= fork(new URL("./host.js", import.meta.url));
    const child = host;
    return new Promise((resolve, reject) => {
      const onExit = (status: number | null, signal: string | null): void =>
        reject(new Error(`its process ended with ${signal ?? `status ${status}`}`));
      child.once("exit", onExit).once("message", (reply: Reply) => {
        child.off("exit", onExit);
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply.value);
      });
      child.send(request, (error) => error && reject(error));
    });
  }

  return {
    name,
    prepare: (warmUpMs) => ask({ type: "prepare", task, warmUpMs }),
    time: (ms) => ask({ type: "time", ms }),
    close: () => void host?.kill(),
  };
}
