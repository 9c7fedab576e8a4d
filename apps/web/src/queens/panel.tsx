import type { ComponentChildren, JSX } from "preact";
import { range, Select } from "../controls/choices.js";
import { Card, Field } from "../controls/layout.js";
import { MAX_N, puzzle, resize } from "./puzzle.js";
import { text } from "./text/index.js";

interface PanelProps {
  readonly note: string;
  /** What must stay close to the board. */
  readonly above?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** An activity's controls come first, to be on a phone's screen. All but the race then choose n. */
export function Panel({ note, above, children }: PanelProps): JSX.Element {
  const t = text.value;
  const { n, activity } = puzzle.value;
  return (
    <div class="panel">
      {above}
      <Card title={t.activities[activity]}>
        {children}
        {activity !== "race" && (
          <Field caption={t.n}>
            <Select label={t.n} value={n} options={range(1, MAX_N)} onChange={resize} />
          </Field>
        )}
        <p class="note">{note}</p>
      </Card>
    </div>
  );
}
