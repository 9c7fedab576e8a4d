import { attackingPairs } from "@queenstone/core/internal";
import { formatSquare, type Square } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Status } from "../controls/layout.js";
import { playStoneSound } from "../sound.js";
import { Chessboard, squaresOf } from "./chessboard.js";
import { Panel } from "./panel.js";
import { placeQueens, puzzle, redoBoards, stepThroughBoards, undoBoards } from "./puzzle.js";
import { runTask, useWork } from "./tasks.js";
import { text } from "./text/index.js";

const CONFLICTS_NAMED = 3;

function isSolved(n: number, queens: readonly Square[]): boolean {
  return queens.length === n && attackingPairs(queens).length === 0;
}

function toggle(square: Square): void {
  const { n, queens } = puzzle.value;
  const others = queens.filter((queen) => formatSquare(queen) !== formatSquare(square));
  const changed = others.length < queens.length ? others : [...queens, square];
  playStoneSound(isSolved(n, changed));
  placeQueens(changed);
}

function undoOrRedo(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  stepThroughBoards(key === "y" || event.shiftKey ? "redo" : "undo");
}

interface Completion {
  readonly verdict: string | undefined;
  readonly isWorking: boolean;
  readonly start: () => void;
}

/** Has the solver fill the board in, and forgets the request when the view changes. */
function useCompletion(): Completion {
  const t = text.value;
  const shown = puzzle.value;
  const [asked, setAsked] = useState<{ of: object }>();
  const [refusal, setRefusal] = useState<"none" | "timeout">("none");
  async function complete(signal: AbortSignal): Promise<void> {
    const solved = await runTask("complete", { n: shown.n, given: shown.queens }, signal);
    if (solved.status !== "solved") setRefusal(solved.status);
    else if (puzzle.value === shown) placeQueens(squaresOf(solved.columns));
  }
  const { state } = useWork(asked?.of === shown ? complete : undefined, [asked]);
  const done = refusal === "none" ? t.noCompletion : t.gaveUp;
  return {
    verdict: { idle: undefined, working: t.working, failed: t.stopped, done }[state],
    isWorking: state === "working",
    start: () => setAsked({ of: shown }),
  };
}

export function Place(): JSX.Element {
  const t = text.value;
  const { n, queens } = puzzle.value;
  const { verdict, isWorking, start } = useCompletion();
  useEffect(() => {
    addEventListener("keydown", undoOrRedo);
    return () => removeEventListener("keydown", undoOrRedo);
  }, []);
  const conflicts = attackingPairs(queens).map((pair) => pair.map(formatSquare).join("–"));
  const named =
    conflicts.slice(0, CONFLICTS_NAMED).join(", ") +
    (conflicts.length > CONFLICTS_NAMED ? "…" : "");
  return (
    <>
      <Status
        headline={isSolved(n, queens) ? t.solved : t.placed(queens.length, n)}
        detail={verdict ?? (named ? `${t.conflicts(conflicts.length)}: ${named}` : t.noConflicts)}
      />
      <Chessboard n={n} queens={queens} attacks onPick={toggle} />
      <Panel note={t.placeNote}>
        <div class="pairs">
          <Button
            look="primary"
            icon="bulb"
            label={t.complete}
            disabled={isSolved(n, queens) || isWorking}
            onClick={start}
          />
          <Button
            icon="close"
            label={t.clear}
            disabled={queens.length === 0}
            onClick={() => placeQueens([])}
          />
          <Button
            icon="undo"
            label={t.undo}
            disabled={undoBoards.value.length === 0}
            onClick={() => stepThroughBoards("undo")}
          />
          <Button
            icon="redo"
            label={t.redo}
            disabled={redoBoards.value.length === 0}
            onClick={() => stepThroughBoards("redo")}
          />
        </div>
      </Panel>
    </>
  );
}
