import type { Colour } from "../board.js";
import { columnLetter, type Move, PASS } from "../notation.js";
import { colourOfMove, type GameRecord, type RecordedResult } from "./record.js";
import { escapeText } from "./sgf-syntax.js";

/** The version of Queenstone's own use of SGF. A change needs a new one, and a test fixture. */
const APPLICATION = "Queenstone:1";
const MOVES_PER_LINE = 12;
const SIGN: Readonly<Record<Colour, string>> = { black: "B", white: "W" };
const REASON = { resignation: "R", time: "T", forfeit: "F" } as const;

export function writeSgf(record: GameRecord): string {
  const { size, rule, setup, first, moves, names, result, comments = [] } = record;
  const comment = (played: number): string =>
    comments[played] ? `C[${escapeText(comments[played])}]` : "";
  const point = (move: Move): string =>
    move === PASS ? "" : columnLetter(move % size) + columnLetter(Math.floor(move / size));
  const setUp = setup.black.length + setup.white.length > 0;
  const root = {
    FF: ["4"],
    GM: ["4"],
    CA: ["UTF-8"],
    AP: [APPLICATION],
    SZ: [String(size)],
    RU: [rule],
    PB: [names?.black],
    PW: [names?.white],
    RE: [result && formatResult(result)],
    AB: setup.black.map(point),
    AW: setup.white.map(point),
    PL: setUp || first === "white" ? [SIGN[first]] : [],
  };
  const properties = Object.entries(root).map(([property, values]) =>
    values[0] ? property + values.map((value) => `[${escapeText(value!)}]`).join("") : "",
  );
  const nodes = moves.map(
    (move, i) =>
      `${i % MOVES_PER_LINE === 0 ? "\n" : ""};${SIGN[colourOfMove(first, i)]}[${point(move)}]${comment(i + 1)}`,
  );
  return `(;${properties.join("")}${comment(0)}${nodes.join("")})\n`;
}

function formatResult({ status, reason }: RecordedResult): string {
  return status === "draw" ? "0" : `${SIGN[status]}+${reason ? REASON[reason] : ""}`;
}
