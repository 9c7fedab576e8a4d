import { formatSquare } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Stepper } from "../controls/button.js";
import { Segments } from "../controls/choices.js";
import { Field, Stage, Status } from "../controls/layout.js";
import { showError } from "../notices.js";
import { Panel, runTask } from "./activity.js";
import { Chessboard, squaresOf } from "./chessboard.js";
import { changePuzzle, puzzle } from "./puzzle.js";
import { text } from "./text/index.js";
import type { Listing } from "./worker.js";

function useListing(n: number, unique: boolean): Listing | undefined {
  const [found, setFound] = useState<Listing & { n: number; unique: boolean }>();
  useEffect(() => {
    const stale = new AbortController();
    runTask("list", { n, unique }, stale.signal).then(
      (listing) => setFound({ ...listing, n, unique }),
      (error) => stale.signal.aborted || showError((t) => t.computerFailed, error),
    );
    return () => stale.abort();
  }, [n, unique]);
  return found?.n === n && found.unique === unique ? found : undefined;
}

export function Browse(): JSX.Element {
  const t = text.value;
  const { n, unique, solution } = puzzle.value;
  const listing = useListing(n, unique);
  const count = (listing?.columns.length ?? 0) / n;
  const number = Math.min(solution, count);
  const queens = squaresOf(
    count > 0 ? listing!.columns.subarray((number - 1) * n, number * n) : [],
  );
  const goTo = (wanted: number): void =>
    changePuzzle({ solution: Math.max(1, Math.min(Math.round(wanted) || 1, count)) });

  return (
    <>
      <Status
        headline={!listing ? t.working : count > 0 ? t.solutionOf(number, count) : t.noSolution}
        detail={queens.map(formatSquare).join(" ")}
      />
      <Stage>
        <Chessboard n={n} queens={queens} />
      </Stage>
      <Panel note={t.fundamentalNote}>
        <Field caption={t.which}>
          <Segments
            label={t.which}
            value={unique}
            options={[false, true]}
            name={(each) => (each ? t.fundamental : t.all)}
            onChange={(each) => changePuzzle({ unique: each, solution: 1 })}
          />
        </Field>
        <div class="spread">
          <input
            type="number"
            aria-label={t.solutionNumber}
            min={1}
            max={count}
            value={number || ""}
            disabled={count === 0}
            onChange={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
          <Stepper
            atStart={number <= 1}
            atEnd={number >= count}
            onStep={(by) => goTo(number + by)}
            onJump={(to) => goTo(to === "first" ? 1 : count)}
          />
        </div>
        {listing?.whole === false && <p class="note">{t.onlyFirst(count)}</p>}
      </Panel>
    </>
  );
}
