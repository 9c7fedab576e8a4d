import type { ComponentChildren, JSX } from "preact";
import { range, Select } from "../controls/choices.js";
import { Card, Field } from "../controls/layout.js";
import { text } from "../preferences.js";
import { changePuzzle, LARGEST_N, puzzle } from "./puzzle.js";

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
            <Select label={t.n} value={n} options={range(1, LARGEST_N)} onChange={resize} />
          </Field>
        )}
        {children}
      </Card>
    </div>
  );
}
