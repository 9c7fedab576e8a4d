// Principal variation search (PVS): fail-soft alpha-beta in negamax form. A score outside the
// window from alpha to beta is only a bound. A *PV node* has a window wider than one point, and a
// *cut node* is one that is expected to reach beta.

import { updateCorrection } from "./correction";
import { adjustedEvaluation, evaluationAt, isImproving, saveEvaluation } from "./evaluation-stack";
import { isForbidden } from "./fouls";
import {
  BEFORE_ALL,
  listIsComplete,
  listMoves,
  listOfPly,
  listRemoteMoves,
  NO_MORE,
  nextMove,
  penalizeMoves,
  pointOf,
  prioritizeMoves,
  priorityOf,
  recordCutoff,
} from "./moves";
import { makeMove, pauseIfDue, unmakeMove } from "./nodes";
import {
  HISTORY_RATE,
  IIR_REDUCTION,
  PROBCUT_MARGIN,
  PROBCUT_REDUCTION,
  SINGULAR_DEPTH,
  SINGULAR_EXTENSION,
  SINGULAR_MARGIN,
} from "./parameters";
import { emptyPoints, hasThreat, MAX_PLY, ply, toMove } from "./position";
import {
  dampedCutoff,
  deficitReduction,
  depthCostOf,
  depthForMargin,
  futilityMargin,
  gapForDeficit,
  isPruned,
  lateMoveReduction,
  razorMargin,
  reductionByKind,
  reSearchDepth,
} from "./pruning";
import { NOWHERE } from "./rules";
import { listBlocks, quickWin } from "./tactics";
import { MAKES_FIVE, WINNING_FOUR } from "./threats";
import {
  assessmentIn,
  boundIn,
  depthIn,
  EXACT,
  LOWER,
  moveIn,
  probeTable,
  scoreIn,
  storeEntry,
  UPPER,
} from "./transposition-table";
import { assess, scaledMargin, scoreOf } from "./uncertainty";
import { DRAW, INFINITE, lossIn, PLY, PROVEN, winIn } from "./units";
import { firstFour, searchVcf } from "./vcf";

const PV_BYTES = 2 * (MAX_PLY + 2);
/**
 * The principal variation from each ply on, the root's first: its length and its moves, 16 bits
 * each.
 */
export const PV_TABLE: usize = memory.data(PV_BYTES * (MAX_PLY + 2), 2);

/** @inline */
export function clearPv(at: i32): void {
  store<u16>(at * PV_BYTES, 0, PV_TABLE);
}

/** Sets this ply's principal variation to a move, followed by the next ply's variation. */
export function updatePv(move: i32): void {
  const line = PV_TABLE + ply * PV_BYTES;
  const length = load<u16>(line + PV_BYTES);
  store<u16>(line, length + 1);
  store<u16>(line, move, 2);
  memory.copy(line + 4, line + PV_BYTES + 2, 2 * length);
}

/** The best move of the `searchMoves` that has just returned, or `NOWHERE` if none beat alpha. */
let bestMove = NOWHERE;

/**
 * Searches a node's first move with the full window. A later move gets a null window and a reduced
 * depth, and is searched again at about full depth, and then with the full window, while it beats alpha.
 */
export function searchMove(
  point: i32,
  depth: i32,
  reduction: i32,
  alpha: i32,
  beta: i32,
  first: bool,
  cutNode: bool,
): i32 {
  const pvNode = beta - alpha > 1;
  makeMove(point);
  let score = alpha + 1;
  if (reduction > 0) score = -search(depth - reduction, -alpha - 1, -alpha, true);
  const unsettled = score > alpha && score < PROVEN;
  if (unsettled || reduction <= 0) {
    const again = reduction > 0 ? depth + reSearchDepth(score - alpha) : depth;
    if (!first || !pvNode) score = -search(again, -alpha - 1, -alpha, !cutNode);
  }
  if (pvNode && (first || score > alpha)) score = -search(depth, -beta, -alpha, false);
  unmakeMove();
  return score;
}

function search(fullDepth: i32, alpha: i32, beta: i32, cutNode: bool): i32 {
  assert(-INFINITE <= alpha && alpha < beta && beta <= INFINITE, "the window is not valid");

  // Step 1. Return at once from a quick win or a draw, and answer a four.
  pauseIfDue();
  clearPv(ply);
  const win = quickWin();
  if (win !== 0) return win;
  if (emptyPoints === 0 || ply >= MAX_PLY) return DRAW;
  if (hasThreat(toMove ^ 1, MAKES_FIVE)) return searchBlocks(fullDepth, alpha, beta, cutNode);

  // Step 2. Mate distance pruning: no win or loss from here is quick enough to matter.
  if (winIn(ply + 3) <= alpha) return winIn(ply + 3);
  if (lossIn(ply + 4) >= beta) return lossIn(ply + 4);

  // Step 3. Probe the transposition table (TT). A proven score holds at any depth.
  const pvNode = beta - alpha > 1;
  const entry = probeTable(fullDepth);
  const ttScore = entry ? scoreIn(entry) : 0;
  const bound = entry ? boundIn(entry) : 0;
  const ttDepth = entry ? depthIn(entry) : 0;
  const ttMove = entry ? moveIn(entry) : NOWHERE;
  if (!pvNode && (bound & (ttScore >= beta ? LOWER : UPPER)) !== 0) {
    const deepEnough = ttDepth + depthForMargin(ttScore, beta, assessmentIn(entry)) >= fullDepth;
    if (deepEnough || (ttScore >= beta ? ttScore : -ttScore) >= PROVEN) return ttScore;
  }

  // Step 4. Evaluate the position. The table's score is the better estimate if its bound allows.
  const assessment = entry ? assessmentIn(entry) : assess();
  const evaluation = adjustedEvaluation(scoreOf(assessment));
  saveEvaluation(evaluation);
  const estimate = improvesOn(evaluation, ttScore, bound) ? ttScore : evaluation;
  const vcfTried = ttDepth > 0 || bound === EXACT;
  const proven = isProof(ttScore, bound);

  // Step 5. At a leaf, look only for a VCF.
  if (fullDepth <= 0) {
    if (proven) return ttScore;
    return vcfTried ? estimate : quiescenceSearch(evaluation, assessment, beta);
  }

  // Step 6. Reverse futility pruning far above beta, and razoring far below alpha. Then look for
  // a VCF: the network never learns from positions that have one, and its four may be pruned.
  if (!pvNode && abs(beta) < PROVEN) {
    if (estimate - futilityMargin(fullDepth, isImproving(), assessment) >= beta) return estimate;
    if (estimate + razorMargin(fullDepth) <= alpha) {
      return vcfTried ? estimate : quiescenceSearch(evaluation, assessment, beta);
    }
  }
  const vcf = vcfTried || proven ? 0 : storedVcf(assessment);
  if (vcf !== 0) return vcf;

  // Step 7. ProbCut: cut off if a much shallower search beats beta by a margin. It is not tried
  // where such a search has scored less before, whatever that score's bound.
  const shallow = fullDepth - PROBCUT_REDUCTION;
  if (!pvNode && shallow >= PLY && estimate >= beta && abs(beta) < PROVEN / 2) {
    const raised = beta + scaledMargin(PROBCUT_MARGIN, assessment);
    const hopeless = ttDepth >= shallow && ttScore < raised;
    const guess = hopeless
      ? ttScore
      : searchMoves(shallow, raised - 1, raised, cutNode, ttMove, 0, NOWHERE);
    if (guess >= raised) {
      storeEntry(guess, LOWER, shallow + PLY, bestMove, assessment);
      return guess;
    }
  }

  // Step 8. Without a TT move, reduce the depth (internal iterative reduction). With one, extend it
  // if all other moves fall well short (singular extension), or cut off if another also beats beta.
  let depth = fullDepth;
  let extension = 0;
  if (ttMove === NOWHERE) {
    if (depth >= 4 * PLY && (pvNode || cutNode)) depth -= IIR_REDUCTION;
  } else if (depth >= SINGULAR_DEPTH && (bound & LOWER) !== 0 && ttDepth >= depth - 3 * PLY) {
    if (abs(ttScore) < PROVEN) {
      const singularBeta = ttScore - (SINGULAR_MARGIN * depth) / PLY;
      const others = searchMoves(
        depth >> 1,
        singularBeta - 1,
        singularBeta,
        cutNode,
        NOWHERE,
        0,
        ttMove,
      );
      if (others < singularBeta) extension = SINGULAR_EXTENSION;
      else if (singularBeta >= beta && !pvNode) return singularBeta;
    }
  }

  // Steps 9 to 13. Search the moves, less deeply if the estimate is far below beta.
  const reduced = pvNode ? depth : max(1, depth - deficitReduction(estimate, beta));
  const best = searchMoves(reduced, alpha, beta, cutNode, ttMove, extension, NOWHERE);
  const score = pvNode ? best : dampedCutoff(best, beta, depth);

  // Step 14. Store the result, and learn from it. A proof stands if pruning has missed it.
  if (proven && (ttScore > 0 ? score < ttScore : score > ttScore)) {
    clearPv(ply);
    return ttScore;
  }
  const kind = score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
  const move = bestMove === NOWHERE ? ttMove : bestMove;
  storeEntry(score, proven && score === ttScore ? kind | bound : kind, depth, move, assessment);
  if (improvesOn(evaluation, score, kind)) updateCorrection(score - evaluation, depth);
  return score;
}

/** Whether a score with this bound shows that the evaluation is off, and in which way. @inline */
function improvesOn(evaluation: i32, score: i32, bound: i32): bool {
  return abs(score) < PROVEN && (bound & (score > evaluation ? LOWER : UPPER)) !== 0;
}

/** @inline */
function isProof(score: i32, bound: i32): bool {
  return abs(score) >= PROVEN && (bound & (score > 0 ? LOWER : UPPER)) !== 0;
}

/** @inline */
function quiescenceSearch(evaluation: i32, assessment: i32, beta: i32): i32 {
  const win = evaluation < beta ? storedVcf(assessment) : 0;
  if (win !== 0) return win;
  storeEntry(evaluation, evaluation < beta ? EXACT : LOWER, 0, NOWHERE, assessment);
  return evaluation;
}

/** Looks for a VCF, and stores the one that it finds. Returns its score, or 0. @inline */
function storedVcf(assessment: i32): i32 {
  const win = searchVcf();
  if (win !== 0) storeEntry(win, LOWER, 0, firstFour, assessment);
  return win;
}

/** Answers a four, at no cost in depth. Only caro has more than one block. */
function searchBlocks(depth: i32, alpha: i32, beta: i32, cutNode: bool): i32 {
  saveEvaluation(-evaluationAt(ply - 1));
  const list = listOfPly(false);
  const end = listBlocks(list);
  let best = lossIn(ply + 2);
  for (let at = list; at < end && best < beta; at += 4) {
    const point = load<i32>(at);
    if (isForbidden(point)) continue;
    makeMove(point);
    const score = -search(depth, -beta, -max(alpha, best), beta - alpha === 1 && !cutNode);
    unmakeMove();
    if (score > best && beta - alpha > 1) updatePv(point);
    best = max(best, score);
  }
  return best;
}

/** Tries `ttMove` with its `extension`, and then the others in order, apart from `excluded`. */
function searchMoves(
  depth: i32,
  initialAlpha: i32,
  beta: i32,
  cutNode: bool,
  ttMove: i32,
  extension: i32,
  excluded: i32,
): i32 {
  const pvNode = beta - initialAlpha > 1;
  const extraGap = gapForDeficit(initialAlpha - evaluationAt(ply));
  const list = listOfPly(excluded !== NOWHERE);
  let end: usize = 0;
  let complete = false;
  let word = BEFORE_ALL;
  let topPriority = 0;
  let alpha = initialAlpha;
  let best = -INFINITE;
  let found = NOWHERE;
  let tried = 0;

  while (true) {
    // Step 9. Pick the next move. The list is generated only if the TT move causes no cutoff, and
    // moves far from every stone are added only if all the others lose.
    let point = ttMove;
    if (tried > 0 || ttMove === NOWHERE) {
      if (end === 0) {
        end = listMoves(list);
        complete = listIsComplete;
        prioritizeMoves(list, end);
        topPriority = priorityOf(nextMove(list, end, BEFORE_ALL));
      }
      word = nextMove(list, end, word);
      if (word === NO_MORE) {
        if (complete || best > -PROVEN) break;
        end = listRemoteMoves(list);
        complete = true;
        prioritizeMoves(list, end);
        word = BEFORE_ALL;
        continue;
      }
      point = pointOf(word);
      if (point === ttMove || point === excluded || isForbidden(point)) continue;
    }

    // Step 10. Prune this move and all later ones, but only once some move is known not to lose.
    const gap = point === ttMove ? 0 : max(0, topPriority - priorityOf(word));
    if (best > -PROVEN && isPruned(depth, tried, gap + extraGap)) break;

    // Step 11. Apply the extension and the late move reduction (LMR).
    const left = depth - depthCostOf(point) + (point === ttMove ? extension : 0);
    let reduction = 0;
    if (tried > 0 && left > PLY) {
      const byKind = reductionByKind(point, pvNode, cutNode, ttMove !== NOWHERE);
      reduction = min(lateMoveReduction(depth, tried, gap) + byKind, left - 1);
    }

    // Step 12. Search the move.
    const score = searchMove(point, left, reduction, alpha, beta, tried === 0, cutNode);
    tried++;

    // Step 13. Raise alpha. On a beta cutoff, update the move ordering and stop.
    best = max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    found = point;
    if (pvNode) updatePv(point);
    if (score < beta) continue;
    const bonus = min(HISTORY_RATE * depth, 1024);
    recordCutoff(point, bonus);
    if (tried > 1) penalizeMoves(list, end, word, bonus);
    break;
  }

  bestMove = found;
  if (tried > 0 || excluded !== NOWHERE) return best;
  // There was no move. Against a three that is a loss. If fouls are the cause, nothing is proven.
  return hasThreat(toMove ^ 1, WINNING_FOUR) ? lossIn(ply + 4) : DRAW;
}
