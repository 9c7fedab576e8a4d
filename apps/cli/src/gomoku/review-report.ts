// One game's review as text or as JSON.

import {
  formatMove,
  type Game,
  type GameDetails,
  type GameRecord,
  type Move,
} from "@queenstone/core/gomoku";
import { printable } from "@queenstone/terminal";
import {
  DEFAULT_REVIEW_NODES,
  describeReview,
  type Review,
  type ReviewedMove,
} from "@queenstone/wasm/engine";
import {
  counted,
  describeGame,
  describeRecordedResult,
  describeStatus,
  describeUnplayed,
  LETTERS,
  percentOf,
  wrapped,
} from "./text.js";

export interface ReportFlags {
  readonly game?: number;
  readonly time?: number;
  readonly nodes?: number;
  readonly hash?: number;
}

interface Report {
  readonly game: Game;
  readonly record: GameRecord;
  readonly details: GameDetails;
  /** The game's number in its file. */
  readonly number: number;
  readonly review: Review;
}

const HEADINGS = ["Move", "Played", "Before", "After", "Cost", "Best", "Verdict"];
const NOTE_INDENT = " ".repeat(7);

export function asJson({ game: { size }, number, review }: Report): string {
  const named = (move: Move): string => formatMove(move, size);
  const { notes } = describeReview(review, size);
  const lines = review.moves.map((move, index) => {
    const { pv = [move.best], winIn = null, revision } = review.positions[index]!;
    const line = {
      game: number,
      ...move,
      ...{ played: named(move.played), best: named(move.best), pv: pv.map(named), winIn },
      revision: revision ? { ...revision, best: named(revision.best) } : null,
      note: notes[index]!.join(" "),
    };
    return `${JSON.stringify(line)}\n`;
  });
  return lines.join("");
}

export function asText(report: Report, flags: ReportFlags): string {
  const { game, record, details, number, review } = report;
  if (game.moveCount === 0 && (number === 1 || flags.game)) return "";
  const { notes, summary } = describeReview(review, game.size);
  const rows = review.moves.flatMap((move, index) => [
    rowOf(cellsOf(move, game.size)),
    ...(notes[index]!.length > 0 ? [paragraph(notes[index]!.join(" "), NOTE_INDENT)] : []),
  ]);
  const outcome = [
    describeStatus(game),
    ...describeUnplayed(game, record),
    ...describeRecordedResult(game, record),
  ];
  const blocks = [
    [
      ...(number > 1 && !flags.game ? [`\nGame ${number}`] : []),
      printable(describeGame(game, details)),
      ...describeMethod(report, flags).map((sentence) => paragraph(sentence)),
    ],
    rows.length > 0 ? [rowOf(HEADINGS), ...rows] : [],
    [...outcome, ...summary].map((sentence) => paragraph(sentence)),
  ];
  const filled = blocks.filter(({ length }) => length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function describeMethod({ review }: Report, { time, nodes, hash }: ReportFlags): string[] {
  const limits = { time, nodes: nodes ?? (time === undefined ? DEFAULT_REVIEW_NODES : undefined) };
  const effort = Object.entries({ ...limits, hash })
    .filter(([, value]) => value !== undefined)
    .map(([flag, value]) => `--${flag} ${value}`);
  const placed = review.moves.findLast((move) => move.placed)?.move;
  return [
    `Chances are the mover's. Each search is that of analyze ${effort.join(" ")}.`,
    ...(placed
      ? [`The opening of ${counted(placed, "move")} is not judged; --placed gives another length.`]
      : []),
  ];
}

function cellsOf(move: ReviewedMove, size: number): string[] {
  const { colour, played, best, before, after, cost, verdict, missedWin, slide } = move;
  const start = [String(move.move), `${LETTERS[colour]} ${formatMove(played, size)}`];
  const chances = [before, after].map((chance) => `${percentOf(chance)}%`);
  if (move.placed) return [...start, ...chances, "", "", "placed"];
  const marks = [missedWin && "missed win", slide && "slide"].filter(Boolean);
  // No move costs anything in a lost position, not even a foul.
  const word = verdict === "good" && before === 0 ? "lost anyway" : verdict;
  const words = verdict === "good" && marks.length > 0 ? marks : [word, ...marks];
  const points = cost > 0 ? percentOf(before) - percentOf(after) : 0;
  const better = best === played ? "" : formatMove(best, size);
  return [...start, ...chances, points > 0 ? String(points) : "", better, words.join(", ")];
}

/** The numbers are aligned to the right. */
function rowOf(cells: readonly string[]): string {
  const [move, played, before, after, cost, best, verdict] = cells as string[];
  const numbers = [before!.padStart(6), after!.padStart(5), cost!.padStart(4)];
  return [move!.padStart(4), played!.padEnd(6), ...numbers, best!.padEnd(4), verdict].join("  ");
}

function paragraph(text: string, indent = ""): string {
  const lines = wrapped(indent, text.split(" "));
  // `wrapped` puts a space after its head, even an empty one.
  return lines.replace(/^ /gm, "");
}
