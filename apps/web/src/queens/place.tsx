import { formatSquare, type Square } from "@queenstone/core/queens";
import type { Solved } from "@queenstone/solver/queens";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Stage, Status } from "../controls/layout.js";
import { showError } from "../notices.js";
import { playStoneSound } from "../sound.js";
import { Panel, runTask } from "./activity.js";
import { Chessboard, conflictsAmong, squaresOf } from "./chessboard.js";
import { changePuzzle, puzzle } from "./puzzle.js";
import { text } from "./text/index.js";

const CONFLICTS_NAMED = 3;

function isSolved(n: number, queens: readonly Square[]): boolean {
  return queens.length === n && conflictsAmong(queens).length === 0;
}

function toggle(square: Square): void {
  const { n, queens } = puzzle.value;
  const others = queens.filter((queen) => formatSquare(queen) !== formatSquare(square));
  const changed = others.length < queens.length ? others : [...queens, square];
  playStoneSound(isSolved(n, changed));
  changePuzzle({ queens: changed });
}

/** Has the solver fill the board in, and forgets its verdict when the board changes. */
function useCompletion(
  n: number,
  queens: readonly Square[],
): [Solved["status"] | "working" | undefined, () => void] {
  const [asked, setAsked] = useState<{
    queens: readonly Square[];
    status: Solved["status"] | "working";
  }>();
  const status = asked?.queens === queens ? asked.status : undefined;
  useEffect(() => {
    if (status !== "working") return;
    const stale = new AbortController();
    runTask("complete", { n, given: queens }, stale.signal).then(
      (solved) => {
        setAsked({ queens, status: solved.status });
        if (solved.status === "solved") changePuzzle({ queens: squaresOf(solved.columns) });
      },
      (error) => {
        setAsked(undefined);
        if (!stale.signal.aborted) showError((t) => t.computerFailed, error);
      },
    );
    return () => stale.abort();
  }, [status, n, queens]);
  return [status, () => setAsked({ queens, status: "working" })];
}

export function Place(): JSX.Element {
  const t = text.value;
  const { n, queens } = puzzle.value;
  const [completion, complete] = useCompletion(n, queens);
  const verdict =
    completion &&
    { working: t.working, none: t.noCompletion, timeout: t.gaveUp, solved: "" }[completion];
  const conflicts = conflictsAmong(queens).map((pair) => pair.map(formatSquare).join("–"));
  const named =
    conflicts.slice(0, CONFLICTS_NAMED).join(", ") +
    (conflicts.length > CONFLICTS_NAMED ? "…" : "");
  return (
    <>
      <Status
        headline={isSolved(n, queens) ? t.solved : t.placed(queens.length, n)}
        detail={verdict || (named ? `${t.conflicts(conflicts.length)}: ${named}` : t.noConflicts)}
      />
      <Stage>
        <Chessboard n={n} queens={queens} showAttacks onPick={toggle} />
      </Stage>
      <Panel note={t.placeNote}>
        <div class="pairs">
          <Button
            look="primary"
            icon="bulb"
            label={t.complete}
            disabled={isSolved(n, queens) || completion === "working"}
            onClick={complete}
          />
          <Button
            icon="close"
            label={t.clear}
            disabled={queens.length === 0}
            onClick={() => changePuzzle({ queens: [] })}
          />
        </div>
      </Panel>
    </>
  );
}
