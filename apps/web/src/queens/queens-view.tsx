import type { JSX } from "preact";
import { Segments } from "../controls/choices.js";
import { Browse } from "./browse.js";
import { Place } from "./place.js";
import { ACTIVITIES, changePuzzle, puzzle } from "./puzzle.js";
import { Race } from "./race.js";
import { text } from "./text/index.js";
import { Watch } from "./watch.js";

const COMPONENTS = { place: Place, watch: Watch, browse: Browse, race: Race };

export function QueensView(): JSX.Element {
  const t = text.value;
  const { activity } = puzzle.value;
  const Activity = COMPONENTS[activity];
  return (
    <div class="view">
      <div class="tabs">
        <Segments
          label={t.activity}
          value={activity}
          options={ACTIVITIES}
          name={(each) => t.activities[each]}
          onChange={(each) => changePuzzle({ activity: each })}
        />
      </div>
      <Activity />
    </div>
  );
}
