import type { JSX } from "preact";
import { Button, Stepper } from "../controls/button.js";
import { text } from "../preferences.js";
import { view } from "../view.js";
import { table } from "./table.js";
import { nameOfMove } from "./wording.js";

export function MoveStepper(): JSX.Element {
  const { moves } = table.sitting.value.record;
  return (
    <Stepper
      atStart={table.shown.value.moves.length === 0}
      atEnd={!table.canStepOn}
      onStep={(by) => table.step(by)}
      onJump={(to) => table.goTo(to === "first" ? 0 : moves.length)}
    />
  );
}

/** Right under the board, so that a phone shows both. */
export function StepBar(): JSX.Element {
  const t = text.value;
  const { record, at = record.moves.length, sideLine } = table.sitting.value;
  const tried = sideLine.map((move) => nameOfMove(move, record.size)).join(" ");
  const analysing = view.value === "analyse";

  function adopt(): void {
    table.startFrom({
      ...table.shown.value.toRecord(),
      names: record.names,
      comments: record.comments?.slice(0, at + 1),
    });
  }

  return (
    <div class="step-bar">
      <div class="spread">
        <span>{tried ? t.sideLine(tried) : t.lookingBack(at, record.moves.length)}</span>
        {analysing && <MoveStepper />}
      </div>
      <div class="pairs">
        <Button
          label={t.backToGame}
          look={analysing ? undefined : "primary"}
          disabled={!table.away.value}
          onClick={() => table.goTo(record.moves.length)}
        />
        <Button
          label={analysing ? t.makeItTheGame : t.playFromHere}
          disabled={!table.away.value}
          onClick={adopt}
        />
      </div>
    </div>
  );
}

/** Lets the arrows step and Ctrl-Z undo, wherever they mean nothing else. Returns how to stop that. */
export function listenForKeys(): () => void {
  const onKey = ({
    key,
    target,
    defaultPrevented,
    altKey,
    ctrlKey,
    metaKey,
    shiftKey,
  }: KeyboardEvent): void => {
    if (defaultPrevented || altKey || (target as Element).closest("dialog, input, select")) return;
    if (!ctrlKey && !metaKey) {
      if (key === "ArrowLeft" || key === "ArrowRight") table.step(key === "ArrowLeft" ? -1 : 1);
    } else if (key.toLowerCase() === "z") {
      if (view.value === "play") table.session[shiftKey ? "redo" : "undo"]();
      else table.step(shiftKey ? 1 : -1);
    }
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
