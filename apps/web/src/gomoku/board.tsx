// The board that the visitor plays on, with the marks that the study and the engine put on it.

import "@queenstone/board/gomoku";
import type { BoardMark, GomokuBoardElement, GomokuBoardEvents } from "@queenstone/board/gomoku";
import { type GameNode, PASS } from "@queenstone/core/gomoku";
import type { GameState } from "@queenstone/play/game-state";
import { continuationsOf } from "@queenstone/play/study";
import { createRef, type JSX, type Ref } from "preact";
import { engineMarks } from "../analysis/engine-marks.js";
import { engineIsShown } from "../analysis/live-analysis.js";
import { tab, view } from "../page-state.js";
import { language, preferences } from "../preferences.js";
import { openPoints, pickPoint } from "./board-input.js";
import { pendingPoint, studyState } from "./study.js";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "queenstone-board": Partial<Omit<GomokuBoardElement, "children">> & {
        ref?: Ref<GomokuBoardElement>;
        onpick?: (event: GomokuBoardEvents["pick"]) => void;
      };
    }
  }
}

const element = createRef<GomokuBoardElement>();

export function Board(): JSX.Element {
  const { study, line, position, game, atEnd } = studyState.value;
  const pending = pendingPoint.value;
  const marks: BoardMark[] = [
    ...(view.value === "play" && game && atEnd ? marksOfGame(game) : []),
    ...notesOn(study.cursor),
    ...(engineIsShown.value ? engineMarks(position.toMove) : []),
    ...(pending === undefined
      ? []
      : [{ point: pending, shape: "ring", tone: "plain", text: "?" } as const]),
  ];
  const branches = view.value === "play" ? [] : branchMarks(study.cursor);
  const isFree = ({ point }: BoardMark): boolean => marks.every((mark) => mark.point !== point);
  return (
    <queenstone-board
      ref={element}
      lang={language.value}
      mode="pick"
      controls="none"
      size={line.size}
      rule={study.rule}
      setupBlack={line.setup.black}
      setupWhite={line.setup.white}
      first={line.first}
      moves={line.moves}
      numbers={preferences.value.numbers}
      marks={[...branches.filter(isFree), ...marks]}
      open={openPoints.value}
      onpick={({ detail }) => pickPoint(detail.point)}
    />
  );
}

/** The position with its own marks and labels. With `hints`, it is all that the board shows. */
export function drawingOfBoard(hints: boolean): string {
  return element.current!.toSvg(hints ? {} : { marks: notesOn(studyState.value.study.cursor) });
}

function notesOn({ marks, labels }: GameNode): BoardMark[] {
  return [...marks, ...labels.map((label) => ({ ...label, shape: "label" }) as const)];
}

/** Where the tree goes on, if there is a choice. */
function branchMarks(node: GameNode): BoardMark[] {
  const moves = continuationsOf(node).flatMap(({ move = PASS }) => (move === PASS ? [] : move));
  return moves.length > 1 && tab.value !== "setup"
    ? moves.map((point) => ({ point, shape: "dot", tone: "plain" }))
    : [];
}

/** A hint, an opening's offers, and its allowed points where they are few. */
function marksOfGame({ hint, phase, canPlay, position }: GameState): BoardMark[] {
  const turn = phase?.turn;
  const offers = turn ? phase.offers : [];
  const isConfined =
    canPlay &&
    turn?.type === "place" &&
    turn.points.length < position.size ** 2 - position.moveCount;
  return [
    ...(isConfined
      ? turn.points.map((point) => ({ point, shape: "dot", tone: "advice" }) as const)
      : []),
    ...offers.map(
      (point, index) => ({ point, shape: "black", text: String.fromCharCode(65 + index) }) as const,
    ),
    ...(typeof hint === "number" && hint !== PASS
      ? [{ point: hint, shape: "ring", tone: "advice" } as const]
      : []),
  ];
}
