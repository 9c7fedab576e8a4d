// Principal-variation search. Scores may fall outside the window, and are then bounds.

import { evaluate } from "./evaluation";
import { isForbidden } from "./fouls";
import { winByFours } from "./fours";
import {
  BEFORE_ALL,
  listIsWhole,
  listMoves,
  listOfPly,
  listRemoteMoves,
  meritOf,
  NO_MORE,
  nextMove,
  pointOf,
  punishMoves,
  rankMoves,
  rewardMove,
} from "./moves";
import { pauseIfDue, visit } from "./nodes";
import { emptyPoints, has, MAX_PLY, ply, takeBack, toMove } from "./position";
import { clearLine, extendLine } from "./principal-line";
import { NOWHERE } from "./rules";
import { DRAW, INFINITE, lossIn, PROVEN, winIn } from "./scores";
import { costOf, futilityMargin, isTooLate, razorMargin, reductionOf } from "./selectivity";
import {
  CUT_REDUCTION,
  PLY,
  PRINCIPAL_RELIEF,
  SINGULAR_DEPTH,
  SINGULAR_EXTENSION,
  SINGULAR_MARGIN,
  UNKNOWN_REDUCTION,
} from "./settings";
import {
  boundIn,
  depthIn,
  EXACT,
  evaluationIn,
  findEntry,
  LOWER,
  moveIn,
  scoreIn,
  storeEntry,
  UPPER,
} from "./table";
import { listBlocks, plainWin } from "./tactics";
import { MAKES_FIVE, WINNING_FOUR } from "./threats";

/** Each ply's evaluation, with room for two plies before the root. */
const EVALUATIONS = memory.data(4 * (MAX_PLY + 3), 4) + 8;

/** The best move of the `searchMoves` that has just returned, or `NOWHERE` if none beat alpha. */
let bestMove = NOWHERE;

/** @inline */
export function noteEvaluation(evaluation: i32): void {
  store<i32>(EVALUATIONS + (ply << 2), evaluation);
}

/** @inline */
function evaluationAt(at: i32): i32 {
  return load<i32>(EVALUATIONS + (at << 2));
}

/** @inline */
function isImproving(): bool {
  return ply < 2 || evaluationAt(ply) > evaluationAt(ply - 2);
}

/**
 * Searches a move: the first with the whole window, and a later one with none and less deep, unless
 * it turns out better than alpha. `cut` says that its node is expected to reach beta.
 */
export function searchMove(
  point: i32,
  depth: i32,
  reduction: i32,
  alpha: i32,
  beta: i32,
  first: bool,
  cut: bool,
): i32 {
  const principal = beta - alpha > 1;
  visit(point);
  let score = alpha + 1;
  if (reduction > 0) score = -search(depth - reduction, -alpha - 1, -alpha, true);
  const unsettled = score > alpha && score < PROVEN;
  if (unsettled || reduction <= 0) {
    if (!first || !principal) score = -search(depth, -alpha - 1, -alpha, !cut);
  }
  if (principal && (first || score > alpha)) score = -search(depth, -beta, -alpha, false);
  takeBack();
  return score;
}

function search(fullDepth: i32, alpha: i32, beta: i32, cut: bool): i32 {
  // 1. Positions that are settled, or leave no choice.
  pauseIfDue();
  clearLine(ply);
  const win = plainWin();
  if (win !== 0) return win;
  if (emptyPoints === 0 || ply >= MAX_PLY) return DRAW;
  if (has(toMove ^ 1, MAKES_FIVE)) return searchBlocks(fullDepth, alpha, beta, cut);
  if (winIn(ply + 3) <= alpha) return winIn(ply + 3);
  if (lossIn(ply + 4) >= beta) return lossIn(ply + 4);

  // 2. What the table knows. A proof holds at any depth.
  const principal = beta - alpha > 1;
  const entry = findEntry();
  const known = entry ? scoreIn(entry) : 0;
  const bound = entry ? boundIn(entry) : 0;
  const knownDepth = entry ? depthIn(entry) : 0;
  const knownMove = entry ? moveIn(entry) : NOWHERE;
  if (!principal && (bound & (known >= beta ? LOWER : UPPER)) !== 0) {
    if (knownDepth >= fullDepth || (known >= beta ? known : -known) >= PROVEN) return known;
  }

  // 3. The evaluation, and the nodes that it settles.
  const evaluation = entry ? evaluationIn(entry) : evaluate();
  noteEvaluation(evaluation);
  const informed = abs(known) < PROVEN && (bound & (known > evaluation ? LOWER : UPPER)) !== 0;
  const estimate = informed ? known : evaluation;
  const foursTried = knownDepth > 0 || bound === EXACT;
  if (fullDepth <= 0) {
    if (isProof(known, bound)) return known;
    return foursTried ? estimate : searchLeaf(evaluation, beta);
  }
  if (!principal && abs(beta) < PROVEN) {
    const threatened = has(toMove ^ 1, WINNING_FOUR);
    if (!threatened && estimate - futilityMargin(fullDepth, isImproving()) >= beta) return estimate;
    if (estimate + razorMargin(fullDepth) <= alpha) {
      return foursTried ? estimate : searchLeaf(evaluation, beta);
    }
  }

  // 4. Less depth without a move to start from, and more for one that alone holds the score.
  let depth = fullDepth;
  let extension = 0;
  if (knownMove === NOWHERE) {
    if (depth >= 4 * PLY && (principal || cut)) depth -= UNKNOWN_REDUCTION;
  } else if (depth >= SINGULAR_DEPTH && (bound & LOWER) !== 0 && knownDepth >= depth - 3 * PLY) {
    if (abs(known) < PROVEN) {
      const bar = known - (SINGULAR_MARGIN * depth) / PLY;
      const others = searchMoves(depth >> 1, bar - 1, bar, cut, NOWHERE, 0, knownMove);
      if (others < bar) extension = SINGULAR_EXTENSION;
      else if (bar >= beta && !principal) return bar;
    }
  }

  // 5. The moves.
  const score = searchMoves(depth, alpha, beta, cut, knownMove, extension, NOWHERE);
  const kind = score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
  storeEntry(score, kind, depth, bestMove === NOWHERE ? knownMove : bestMove, evaluation);
  return score;
}

/** @inline */
function isProof(score: i32, bound: i32): bool {
  return abs(score) >= PROVEN && (bound & (score > 0 ? LOWER : UPPER)) !== 0;
}

/** @inline */
function searchLeaf(evaluation: i32, beta: i32): i32 {
  const win = evaluation < beta ? winByFours() : 0;
  if (win !== 0) storeEntry(win, LOWER, 0, NOWHERE, evaluation);
  else storeEntry(evaluation, evaluation < beta ? EXACT : LOWER, 0, NOWHERE, evaluation);
  return win !== 0 ? win : evaluation;
}

/** Answers a four, at no cost in depth. Only caro has more than one block. */
function searchBlocks(depth: i32, alpha: i32, beta: i32, cut: bool): i32 {
  noteEvaluation(-evaluationAt(ply - 1));
  const list = listOfPly(false);
  const end = listBlocks(list);
  let best = lossIn(ply + 2);
  for (let at = list; at < end && best < beta; at += 4) {
    const point = load<i32>(at);
    if (isForbidden(point)) continue;
    visit(point);
    const score = -search(depth, -beta, -max(alpha, best), beta - alpha === 1 && !cut);
    takeBack();
    if (score > best && beta - alpha > 1) extendLine(point);
    best = max(best, score);
  }
  return best;
}

/** Tries `knownMove` with its `extension`, and then the others in order, apart from `skipped`. */
function searchMoves(
  depth: i32,
  lowest: i32,
  beta: i32,
  cut: bool,
  knownMove: i32,
  extension: i32,
  skipped: i32,
): i32 {
  const principal = beta - lowest > 1;
  const improving = principal || isImproving();
  const list = listOfPly(skipped !== NOWHERE);
  let end: usize = 0;
  let whole = false;
  let word = BEFORE_ALL;
  let topMerit = 0;
  let alpha = lowest;
  let best = -INFINITE;
  let found = NOWHERE;
  let tried = 0;

  while (true) {
    let point = knownMove;
    if (tried > 0 || knownMove === NOWHERE) {
      if (end === 0) {
        end = listMoves(list);
        whole = listIsWhole;
        rankMoves(list, end);
        topMerit = meritOf(nextMove(list, end, BEFORE_ALL));
      }
      word = nextMove(list, end, word);
      if (word === NO_MORE) {
        if (whole || best > -PROVEN) break;
        end = listRemoteMoves(list);
        whole = true;
        rankMoves(list, end);
        word = BEFORE_ALL;
        continue;
      }
      point = pointOf(word);
      if (point === knownMove || point === skipped || isForbidden(point)) continue;
    }

    const gap = point === knownMove ? 0 : max(0, topMerit - meritOf(word));
    if (best > -PROVEN && isTooLate(depth, tried, gap, improving)) break;
    const left = depth - costOf(point) + (point === knownMove ? extension : 0);
    let reduction = 0;
    if (tried > 0 && left > PLY) {
      const byKind = principal ? -PRINCIPAL_RELIEF : cut ? CUT_REDUCTION : 0;
      reduction = min(reductionOf(depth, tried, gap) + byKind, left - 1);
    }
    const score = searchMove(point, left, reduction, alpha, beta, tried === 0, cut);
    tried++;

    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    found = point;
    if (principal) extendLine(point);
    if (score < beta) continue;
    const bonus = min(4 * depth, 1024);
    rewardMove(point, bonus);
    if (tried > 1) punishMoves(list, end, word, bonus);
    break;
  }

  bestMove = found;
  if (tried > 0 || skipped !== NOWHERE) return best;
  // With no defence to try, the enemy makes an open four. Otherwise fouls left no move: no proof.
  return has(toMove ^ 1, WINNING_FOUR) ? lossIn(ply + 4) : DRAW;
}
