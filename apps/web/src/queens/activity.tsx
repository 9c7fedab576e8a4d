// What the activities of the queens view share: the worker and the panel.

import { WorkerPool } from "@queenstone/wasm/internal";
import type { ComponentChildren, JSX } from "preact";
import { range, Select } from "../controls/choices.js";
import { Card, Field } from "../controls/layout.js";
import { changePuzzle, MAX_N, puzzle } from "./puzzle.js";
import { text } from "./text/index.js";
import type { QueensTasks } from "./worker.js";

const worker = new WorkerPool<QueensTasks>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The tasks block their worker, so an abort ends it. */
export function runTask<Name extends keyof QueensTasks>(
  task: Name,
  input: Parameters<QueensTasks[Name]>[0],
  signal: AbortSignal,
): Promise<ReturnType<QueensTasks[Name]>> {
  return worker.run(task, input, { signal, cancel: "terminate" });
}

/** The queens that still fit stay where they are. */
function resize(n: number): void {
  const queens = puzzle.value.queens.filter(({ row, column }) => Math.max(row, column) < n);
  changePuzzle({ n, queens, solution: 1 });
}

/** An activity's controls, under the choice of n that all but the race share. */
export function Panel({
  note,
  children,
}: {
  note: string;
  children: ComponentChildren;
}): JSX.Element {
  const t = text.value;
  const { n, activity } = puzzle.value;
  return (
    <div class="panel">
      <Card title={t.activities[activity]}>
        <p class="note">{note}</p>
        {activity !== "race" && (
          <Field caption={t.n}>
            <Select label={t.n} value={n} options={range(1, MAX_N)} onChange={resize} />
          </Field>
        )}
        {children}
      </Card>
    </div>
  );
}
