import type { Point } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Card } from "../controls/layout.js";
import { attempt, controller, studyState } from "../gomoku/study.js";
import { nameOfMove } from "../gomoku/words.js";
import { text } from "../preferences.js";
import { question, SOLVE_SECONDS, solveBy } from "./solver.js";

/** The board stays where it is, so that the line can be stepped through. */
function keepLine(line: readonly Point[]): void {
  const { cursor } = controller.state.study;
  if (attempt(() => controller.tryMoves(line))) controller.goTo(cursor);
}

export function SolverCard(): JSX.Element {
  const t = text.value;
  const { ending, toMove, size } = studyState.value.position;
  const { by, solution } = question.value ?? {};
  const [colour, way] = [t.colours[toMove], t.ways[by ?? "fours"]];
  const answer =
    solution &&
    {
      win: t.winsBy(colour, way),
      none: t.noWinBy(colour, way),
      unknown: t.undecided(SOLVE_SECONDS),
    }[solution.status];
  return (
    <Card title={t.solvers}>
      <div class="pairs">
        {(["fours", "threats"] as const).map((each) => {
          const busy = each === by && !solution;
          return (
            <Button
              key={each}
              icon={busy ? "stop" : "bulb"}
              label={busy ? t.stop : t.solveBy[each]}
              disabled={!!ending}
              onClick={() => solveBy(busy ? undefined : each)}
            />
          );
        })}
      </div>
      <p class={answer ? "solution" : "solution note"} aria-live="polite">
        {answer ?? (by ? t.working : t.solverNote)}{" "}
        <b>{solution?.line.map((move) => nameOfMove(move, size)).join(" ")}</b>
      </p>
      {solution?.status === "win" && (
        <Button icon="plus" label={t.keepLine} onClick={() => keepLine(solution.line)} />
      )}
    </Card>
  );
}
