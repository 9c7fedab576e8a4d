import { endOf, isOnMainLine } from "@queenstone/play/study";
import type { JSX } from "preact";
import { mainRecord } from "../analysis/review.js";
import { Button, Stepper } from "../controls/button.js";
import { tab, view } from "../page-state.js";
import { text } from "../preferences.js";
import { playersFrom } from "./board-input.js";
import { goTo, jump, nodeAfter, step } from "./stepping.js";
import { attempt, controller, studyState } from "./study.js";

export function MoveStepper(): JSX.Element {
  const { cursor } = studyState.value.study;
  return (
    <Stepper atStart={!cursor.parent} atEnd={!nodeAfter(cursor)} onStep={step} onJump={jump} />
  );
}

function playFromHere(): void {
  const { study, position } = controller.state;
  if (attempt(() => controller.playFromHere(study.play?.players ?? playersFrom(position.toMove))))
    view.value = "play";
}

/** Right under the board, so that a phone shows both. */
export function StepBar(): JSX.Element {
  const t = text.value;
  const {
    study: { tree, cursor },
    line,
    position,
    atEnd,
  } = studyState.value;
  const analysing = view.value === "analyse";
  const shown = line.moves.length;
  return (
    <div class="step-bar">
      <div class="spread">
        <span>
          {isOnMainLine(cursor)
            ? t.lookingBack(shown, mainRecord.value.moves.length)
            : t.inVariation(shown)}
        </span>
        {analysing && <MoveStepper />}
      </div>
      {/* The Notes tab has the comment in its field, which must not move while it is typed in. */}
      {analysing && tab.value !== "notes" && <Comment />}
      <div class="pairs">
        <Button
          label={t.backToGame}
          look={analysing ? undefined : "primary"}
          disabled={atEnd}
          onClick={() => goTo(endOf(tree))}
        />
        <Button label={t.playFromHere} disabled={!!position.ending} onClick={playFromHere} />
      </div>
    </div>
  );
}

export function Comment(): JSX.Element | null {
  const { comment } = studyState.value.study.cursor;
  return comment.trim() ? (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long comment scrolls, also by keyboard.
    <blockquote dir="auto" tabIndex={0}>
      {comment}
    </blockquote>
  ) : null;
}
