import type { JSX } from "preact";
import { Segments } from "../controls/choices.js";
import { text } from "../preferences.js";
import { Browse } from "./browse.js";
import { Place } from "./place.js";
import { ACTIVITIES, changePuzzle, puzzle } from "./puzzle.js";
import { Race } from "./race.js";
import { Watch } from "./watch.js";

const SCENES = { place: Place, watch: Watch, browse: Browse, race: Race };

export function QueensView(): JSX.Element {
  const t = text.value;
  const { activity } = puzzle.value;
  const Scene = SCENES[activity];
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
      <Scene />
    </div>
  );
}
