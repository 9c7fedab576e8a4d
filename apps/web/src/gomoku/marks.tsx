// What the engine adds to the board: a hint, its best moves and line, or a mistake's better move.

import { type Game, opponentOf, PASS, type Point } from "@queenstone/core/gomoku";
import type { Line } from "@queenstone/wasm/engine";
import type { JSX } from "preact";
import { view } from "../view.js";
import { analysis, chosenLine, shownMistake } from "./analysis.js";
import { At, INK, Label, ON_STONE, Stone } from "./drawing.js";
import { table } from "./table.js";
import { percentOf } from "./wording.js";

/** More of a line would hide the position. A proved one is drawn whole. */
const MOVES_DRAWN = 7;

export function Marks({ game }: { game: Game }): JSX.Element {
  const { size } = game;
  if (view.value === "play") {
    const hint = table.hint.value;
    const shown = typeof hint === "number" && !table.away.value;
    return <g>{shown && <Ring point={hint} size={size} ink={INK.advice} />}</g>;
  }
  // The review's advice stands alone, since a deeper search may prefer yet another move.
  const mistake = shownMistake.value;
  if (mistake) {
    return (
      <g>
        <Ring point={mistake.move} size={size} ink={INK.alarm} sign="✕" />
        <Ring point={mistake.better} size={size} ink={INK.advice} sign="✓" />
      </g>
    );
  }
  const lines = analysis.value?.lines ?? [];
  const chosen = lines[chosenLine.value] ?? lines[0];
  const firstMoves = lines.map(({ pv }) => pv[0]!);
  return (
    <g class="marks">
      {chosen && <Continuation game={game} line={chosen} />}
      {lines.map((line, index) => {
        const covered = line !== chosen && drawnOf(chosen!).includes(firstMoves[index]!);
        return (
          !covered && (
            <At key={firstMoves[index]} point={firstMoves[index]!} size={size}>
              <circle
                class="candidate"
                r="0.44"
                fill={line === chosen ? INK.advice : "#a9dccf"}
                stroke={INK.advice}
                stroke-width="0.05"
              />
              <Label fill={line === chosen ? "#fff" : "#07443c"}>{`${percentOf(line)}%`}</Label>
            </At>
          )
        );
      })}
    </g>
  );
}

function drawnOf({ pv, winIn }: Line): readonly Point[] {
  return winIn === null ? pv.slice(0, MOVES_DRAWN) : pv;
}

function Continuation({ game, line }: { game: Game; line: Line }): JSX.Element {
  return (
    <g class="continuation">
      {drawnOf(line).map((point, index) => {
        const colour = index % 2 === 0 ? game.toMove : opponentOf(game.toMove);
        return (
          index > 0 && (
            <At key={point} point={point} size={game.size}>
              <g transform="scale(0.72)">
                <g opacity="0.66">
                  <Stone colour={colour} />
                </g>
                <Label fill={ON_STONE[colour]}>{index + 1}</Label>
              </g>
            </At>
          )
        );
      })}
    </g>
  );
}

interface RingProps {
  readonly point: Point;
  readonly size: number;
  readonly ink: string;
  readonly sign?: string;
}

export function Ring({ point, size, ink, sign }: RingProps): JSX.Element | null {
  return point === PASS ? null : (
    <At point={point} size={size}>
      <circle
        class="ring"
        r="0.52"
        fill={ink}
        fill-opacity="0.18"
        stroke={ink}
        stroke-width="0.09"
      />
      {sign && <Label fill={ink}>{sign}</Label>}
    </At>
  );
}
