// A review in English sentences, and as the comments and variations of a game tree.

import { QueenstoneError } from "@queenstone/core";
import { formatMove, type GameNode, GameTree, type Move } from "@queenstone/core/gomoku";
import { quote } from "@queenstone/core/internal";
import type { Review } from "./review.js";
import type { ReviewedPosition } from "./review-positions.js";
import { type ReviewedMove, SHORT_WIN } from "./review-verdicts.js";

/** A review in English. */
export interface ReviewText {
  /** For each of the review's `moves`, the sentences about it. Most moves have none. */
  readonly notes: readonly (readonly string[])[];
  /** The sentences about the whole game. */
  readonly summary: readonly string[];
}

type Name = (move: Move) => string;

/** Starts each line that a review adds to a comment, so that the next review can replace it. */
const SIGNATURE = "Queenstone: ";
/** A line without a proof is only a guess after so many moves. */
const LONGEST_GUESS = 8;

/** Says what a review found, and where it differs from an analysis, why. `size` is the board's. */
export function describeReview(review: Review, size: number): ReviewText {
  checkReview(review);
  const name: Name = (move) => formatMove(move, size);
  const { moves, positions } = review;
  // Without a proof or a result at the end, the loss is only the engine's estimate.
  const lost = Number.isInteger(positions.at(-1)?.blackChance) ? "lost" : "probably lost";
  return {
    notes: moves.map((move, index) => [
      ...judgementOf(move, positions[index]!, positions[index + 1]!, name, lost),
      ...revisionOf(move, positions[index]!, name),
    ]),
    summary: summaryOf(review, name, lost),
  };
}

/**
 * A copy of a tree with the review of its main line. Each move gets a comment, and each one that is
 * blamed gets the better line as a variation. Of what the tree had, only an earlier review's
 * comments are replaced. Its variations stay, since someone may have worked on them.
 */
export function annotateTree(tree: GameTree, review: Review): GameTree {
  if (!(tree instanceof GameTree)) refuse(`the tree must be a GameTree, not ${quote(tree)}`);
  const { notes, summary } = describeReview(review, tree.size);
  const copy = tree.clone();
  const played = copy.mainLine().filter(({ colour }) => colour);
  // A record starts after the last set-up on the line.
  const nodes = played.slice(played.length - copy.toRecord().moves.length);
  for (const node of copy.nodes()) removeReviewComment(node);
  addComment(copy.root, summary);
  for (const [index, move] of review.moves.entries()) {
    const { colour, before, after } = move;
    const node = nodes[move.move - 1];
    if (!node || node.move !== move.played) refuse("the review is not of this tree's main line");
    const chances = `${titled(colour)}'s chance goes from ${percent(before)} to ${percent(after)}.`;
    addComment(node, [move.placed ? "Placed in the opening." : chances, ...notes[index]!]);
    if (move.blamed) addBetterLine(node, move, review.positions[index]!);
  }
  return copy;
}

function addBetterLine(
  node: GameNode,
  { colour, best, before }: ReviewedMove,
  { pv = [], winIn = 0 }: ReviewedPosition,
): void {
  // A node that sets stones up as well as moving does not start from its parent's position.
  const start = node.setup ? node.parent!.addSetup(node.setup) : node.parent!;
  const better = start.add(best, colour);
  better.addLine(pv.slice(1, winIn > 0 ? undefined : LONGEST_GUESS));
  const outcome = winIn > 0 ? `wins in ${winIn}` : `has a chance of ${percent(before)}`;
  addComment(better, [`The better move. ${titled(colour)} ${outcome}.`]);
}

function addComment(node: GameNode, sentences: readonly string[]): void {
  node.comment += `${node.comment && "\n"}${SIGNATURE}${sentences.join(" ")}`;
}

function removeReviewComment(node: GameNode): void {
  if (!node.comment.includes(SIGNATURE)) return;
  const lines = node.comment.split("\n");
  node.comment = lines.filter((line) => !line.startsWith(SIGNATURE)).join("\n");
}

function judgementOf(
  move: ReviewedMove,
  { winIn = 0 }: ReviewedPosition,
  next: ReviewedPosition,
  name: Name,
  lost: string,
): string[] {
  const { verdict, best, missedWin, slide, placed } = move;
  const wins = `${name(best)} wins in ${winIn}`;
  if (!move.blamed) {
    const isSlower = winIn > 0 && winIn <= SHORT_WIN && 1 - (next.winIn ?? 0) > winIn;
    return isSlower && verdict === "good" && !placed ? [`This wins too, but ${wins}.`] : [];
  }
  return [
    verdict === "losing" && `The game was ${lost} here.`,
    verdict === "mistake" && !missedWin && "This is a mistake.",
    slide && "This is a step in a slow slide.",
    missedWin ? `This misses a win: ${wins}.` : `${name(best)} was better.`,
    (next.winIn ?? 0) > 0 && `The opponent now wins in ${next.winIn}.`,
  ].filter((sentence) => sentence !== false);
}

function revisionOf(move: ReviewedMove, { revision }: ReviewedPosition, name: Name): string[] {
  if (!revision) return [];
  const [own, played] = [name(revision.best), name(move.played)];
  const why = {
    overrated: `the position after ${own} turns out ${move.before === 0 ? "to be lost" : "worse than that"}`,
    underrated: `the position after ${played} turns out ${move.after === 1 ? "to be won" : "better"}`,
    proved: "the proof for the position before covers this one",
    equivalent: `${played} is the same move, turned or mirrored`,
  }[revision.reason];
  return [`An analysis alone gives ${own} and ${percent(revision.chance)}, but ${why}.`];
}

function summaryOf({ complete, moves, slides }: Review, name: Name, lost: string): string[] {
  const label = ({ move, played }: ReviewedMove): string => `${move} (${name(played)})`;
  const sentences = (["black", "white"] as const).flatMap((colour) => {
    const own = moves.filter((move) => move.colour === colour);
    const mistakes = own.filter(({ verdict }) => verdict === "mistake").map(label);
    const missed = own.filter(({ missedWin }) => missedWin).map(label);
    const side = titled(colour);
    return [
      mistakes.length > 0 && `${side} made a mistake at ${listed(mistakes)}.`,
      missed.length > 0 && `${side} missed a win at ${listed(missed)}.`,
    ];
  });
  for (const { colour, moves: steps, before, after } of slides) {
    const fall = `from ${percent(before)} to ${percent(after)}`;
    sentences.push(`${titled(colour)} slid ${fall} over ${listed(steps)}.`);
  }
  const losing = moves.find(({ verdict }) => verdict === "losing");
  if (losing) {
    const better = `${name(losing.best)} was better`;
    sentences.push(
      `${titled(losing.colour)} ${lost} the game at move ${label(losing)}; ${better}.`,
    );
  }
  const found = sentences.filter((sentence) => sentence !== false);
  if (complete && found.length > 0) return found;
  if (complete && moves.length > 0 && moves.every(({ placed }) => placed)) {
    return ["Every stone was placed before play began, so no move was judged."];
  }
  if (complete) return ["The engine found no serious mistake."];
  const reach = moves[0] ? `at move ${moves[0].move}` : "before any move";
  return [
    `The review went backwards and was stopped ${reach}, so it names no losing move.`,
    ...found,
  ];
}

function listed(moves: readonly (number | string)[]): string {
  if (moves.length === 1) return `move ${moves[0]}`;
  return `moves ${moves.slice(0, -1).join(", ")} and ${moves.at(-1)}`;
}

/** Only a proof or the end of the game makes it 0% or 100%. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${Number.isInteger(chance) ? rounded : Math.max(1, Math.min(rounded, 99))}%`;
}

function titled(colour: string): string {
  return colour === "black" ? "Black" : "White";
}

function checkReview(review: Review): void {
  const { moves, positions, slides } = Object(review) as Partial<Review>;
  const hasNumbers = (list: unknown, keys: readonly string[]): list is unknown[] =>
    Array.isArray(list) &&
    list.every((entry) => keys.every((key) => Number.isFinite(entry?.[key])));
  const isReview =
    hasNumbers(moves, ["move", "played", "best", "before", "after"]) &&
    hasNumbers(positions, ["ply"]) &&
    positions.every(({ winIn = 0 }) => Number.isFinite(winIn)) &&
    hasNumbers(slides, ["before", "after"]) &&
    moves.length === Math.max(0, positions.length - 1);
  if (!isReview) refuse(`the review must be what a review resolved with, not ${quote(review)}`);
}

function refuse(message: string): never {
  throw new QueenstoneError("INVALID_OPTION", message);
}
