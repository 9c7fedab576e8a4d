import { formatSquare } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Stepper } from "../controls/button.js";
import { Segments } from "../controls/choices.js";
import { Field, Status } from "../controls/layout.js";
import { Chessboard, squaresOf } from "./chessboard.js";
import { Panel } from "./panel.js";
import { changePuzzle, puzzle } from "./puzzle.js";
import type { SolutionPage } from "./solution-pages.js";
import { runTask, useWork } from "./tasks.js";
import { text } from "./text/index.js";

/** Solutions come from the worker in pages, so that most steps need no wait. */
const PAGE_LENGTH = 500;

export function Browse(): JSX.Element {
  const t = text.value;
  const { n, unique, solution } = puzzle.value;
  const first = solution - ((solution - 1) % PAGE_LENGTH);
  const [found, setFound] = useState<SolutionPage>();
  const { state, retry } = useWork(
    (signal) => runTask("list", { n, unique, first, length: PAGE_LENGTH }, signal).then(setFound),
    [n, unique, first],
  );
  const page = found?.n === n && found.unique === unique ? found : undefined;
  const last = page?.last ?? 0;
  const queens = squaresOf(page?.solutions[solution - page.first] ?? []);

  function describe(): { headline: string; detail?: string } {
    if (state === "failed") return { headline: t.stopped };
    if (page && last === 0) return { headline: t.noSolution };
    if (page && solution > last) {
      return page.isCounted
        ? { headline: t.noSuchSolution(solution), detail: t.onlySoMany(last) }
        : { headline: t.outOfReach(solution), detail: t.onlyFirst(last) };
    }
    if (!page || queens.length === 0) return { headline: t.working };
    return {
      headline: page.isCounted ? t.solutionOf(solution, last) : t.solution(solution),
      detail: queens.map(formatSquare).join(" "),
    };
  }

  function goToTyped(input: HTMLInputElement): void {
    const typed = Math.round(input.valueAsNumber);
    if (typed >= 1 && Number.isSafeInteger(typed)) changePuzzle({ solution: typed });
    else input.value = String(solution);
  }

  return (
    <>
      <Status {...describe()} />
      <Chessboard n={n} queens={queens} />
      <Panel note={t.fundamentalNote}>
        <div class="spread">
          <input
            class="solution-number"
            type="number"
            aria-label={t.solutionNumber}
            min={1}
            max={last || undefined}
            value={solution}
            disabled={page?.last === 0}
            onChange={({ currentTarget }) => goToTyped(currentTarget)}
          />
          <Stepper
            atStart={last === 0 || solution === 1}
            atEnd={last === 0 || solution === last}
            onStep={(by) => changePuzzle({ solution: Math.min(solution + by, last) })}
            onJump={(to) => changePuzzle({ solution: to === "first" ? 1 : last })}
          />
        </div>
        {page?.isCounted === false && <p class="note">{t.notCounted(last)}</p>}
        {state === "failed" && <Button label={t.listAgain} onClick={retry} />}
        <Field caption={t.which}>
          <Segments
            label={t.which}
            value={unique}
            options={[false, true]}
            name={(each) => (each ? t.fundamental : t.all)}
            onChange={(each) => changePuzzle({ unique: each, solution: 1 })}
          />
        </Field>
      </Panel>
    </>
  );
}
