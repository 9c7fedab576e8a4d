import { opponentOf } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Card } from "../controls/layout.js";
import { text } from "../preferences.js";
import { view } from "../view.js";
import { Disc } from "./game-status.js";
import { MoveStepper } from "./step-bar.js";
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
    if (list.current?.contains(document.activeElement))
      current?.querySelector("button")?.focus({ preventScroll: true });
    if (current) list.current!.scrollTop = current.offsetTop - list.current!.clientHeight / 2;
  }, [at]);

  return (
    <Card title={t.moves} tools={view.value === "play" && <MoveStepper />}>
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
