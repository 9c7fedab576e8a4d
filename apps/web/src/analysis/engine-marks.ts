// What the engine adds to the board: a solver's win, a mistake's better move, or its best lines.

import type { BoardMark } from "@queenstone/board/gomoku";
import { type Colour, opponentOf, PASS, type Point } from "@queenstone/core/gomoku";
import type { Line } from "@queenstone/wasm/engine";
import { percentOf } from "../gomoku/words.js";
import { analysis, chosenLine } from "./live-analysis.js";
import { shownMistake } from "./review.js";
import { question } from "./solver.js";

/** More of a line would hide the position. A proved one is drawn whole. */
const MOVES_DRAWN = 7;

export function engineMarks(toMove: Colour): BoardMark[] {
  return marksOfEngine(toMove).filter(({ point }) => point !== PASS);
}

function marksOfEngine(toMove: Colour): BoardMark[] {
  const solution = question.value?.solution;
  if (solution?.status === "win") return numberedStones(solution.line, toMove);
  const mistake = shownMistake.value;
  if (mistake) {
    return [
      { point: mistake.played, shape: "ring", tone: "alarm", text: "✕" },
      { point: mistake.best, shape: "ring", tone: "advice", text: "✓" },
    ];
  }
  const lines = analysis.value?.lines ?? [];
  const chosen = lines[chosenLine.value] ?? lines[0];
  if (!chosen) return [];
  const drawn = chosen.winIn === null ? chosen.pv.slice(0, MOVES_DRAWN) : chosen.pv;
  const candidateOf = (line: Line): BoardMark => ({
    ...{ point: line.pv[0]!, shape: "candidate", text: `${percentOf(line)}%` },
    tone: line === chosen ? "advice" : "faint",
  });
  return [
    ...numberedStones(drawn, toMove).slice(1),
    ...lines.filter((line) => line === chosen || !drawn.includes(line.pv[0]!)).map(candidateOf),
  ];
}

function numberedStones(moves: readonly Point[], first: Colour): BoardMark[] {
  return moves.map((point, index) => ({
    point,
    shape: index % 2 === 0 ? first : opponentOf(first),
    text: String(index + 1),
  }));
}
