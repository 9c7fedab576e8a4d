import { formatSquare, type Square } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Stage, Status } from "../controls/layout.js";
import { text } from "../preferences.js";
import { soundStone } from "../sound.js";
import { Chessboard, clashesAmong } from "./chessboard.js";
import { Panel } from "./panel.js";
import { changePuzzle, puzzle } from "./puzzle.js";

const CLASHES_NAMED = 3;

function isSolved(n: number, queens: readonly Square[]): boolean {
  return queens.length === n && clashesAmong(queens).length === 0;
}

function toggle(square: Square): void {
  const { n, queens } = puzzle.value;
  const others = queens.filter((queen) => formatSquare(queen) !== formatSquare(square));
  const changed = others.length < queens.length ? others : [...queens, square];
  soundStone(isSolved(n, changed));
  changePuzzle({ queens: changed });
}

export function Place(): JSX.Element {
  const t = text.value;
  const { n, queens } = puzzle.value;
  const clashes = clashesAmong(queens).map((pair) => pair.map(formatSquare).join("–"));
  const named =
    clashes.slice(0, CLASHES_NAMED).join(", ") + (clashes.length > CLASHES_NAMED ? "…" : "");
  return (
    <>
      <Status
        headline={isSolved(n, queens) ? t.solved : t.placed(queens.length, n)}
        detail={named ? `${t.conflicts(clashes.length)}: ${named}` : t.noConflicts}
      />
      <Stage>
        <Chessboard n={n} queens={queens} showAttacks onPick={toggle} />
      </Stage>
      <Panel note={t.placeNote}>
        <div class="row">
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
