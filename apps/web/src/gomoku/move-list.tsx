import { opponentOf } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, Stepper } from "../controls/button.js";
import { Card } from "../controls/layout.js";
import { text } from "../preferences.js";
import { view } from "../view.js";
import { Disc } from "./game-status.js";
import { table } from "./table.js";
import { nameOfMove } from "./wording.js";

export function MoveList(): JSX.Element {
  const t = text.value;
  const { record, at = record.moves.length, sideLine } = table.sitting.value;
  const { moves, first, size, comments } = record;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would also move the page under a finger.
    const current = list.current?.children[Math.max(0, at - 1)] as HTMLElement | undefined;
    if (current) list.current!.scrollTop = current.offsetTop - list.current!.clientHeight / 2;
  }, [at]);

  const stepper = (
    <Stepper
      atStart={at + sideLine.length === 0}
      atEnd={!table.away.value}
      onStep={(by) => table.step(by)}
      onJump={(to) => table.goTo(to === "first" ? 0 : moves.length)}
    />
  );
  return (
    <Card title={t.moves} tools={stepper}>
      {table.away.value && <Detour />}
      {moves.length === 0 ? (
        <p class="note">{t.noMoves}</p>
      ) : (
        <ol class="moves" ref={list}>
          {moves.map((move, index) => (
            <li key={`${index} ${move}`}>
              <button
                type="button"
                aria-current={index + 1 === at ? "step" : undefined}
                tabIndex={index + 1 === Math.max(at, 1) ? 0 : -1}
                onClick={() => table.goTo(index + 1)}
              >
                <small>{index + 1}</small>{" "}
                <Disc colour={index % 2 === 0 ? first : opponentOf(first)} />
                {nameOfMove(move, size)}
              </button>
            </li>
          ))}
        </ol>
      )}
      {sideLine.length === 0 && comments?.[at] && (
        <blockquote dir="auto">{comments[at]}</blockquote>
      )}
    </Card>
  );
}

function Detour(): JSX.Element {
  const t = text.value;
  const { record, at = record.moves.length, sideLine } = table.sitting.value;
  function playOn(): void {
    table.startFrom({
      ...table.shown.value.toRecord(),
      names: record.names,
      comments: record.comments?.slice(0, at + 1),
    });
    view.value = "play";
  }
  return (
    <div class="detour">
      <span>{sideLine.length > 0 ? t.sideLine : t.lookingBack(at, record.moves.length)}</span>
      <div class="row">
        <Button label={t.backToGame} onClick={() => table.goTo(record.moves.length)} />
        <Button label={t.playFromHere} onClick={playOn} />
      </div>
    </div>
  );
}

/** Lets the left and right arrows step, wherever they mean nothing else. Returns how to stop that. */
export function stepWithArrows(): () => void {
  const onKey = ({ key, target, defaultPrevented, altKey, metaKey }: KeyboardEvent): void => {
    if (
      defaultPrevented ||
      altKey ||
      metaKey ||
      (target as Element).closest("dialog, input, select")
    )
      return;
    if (key === "ArrowLeft" || key === "ArrowRight") table.step(key === "ArrowLeft" ? -1 : 1);
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
