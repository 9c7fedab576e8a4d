// Solves VCT by depth-first proof-number search (df-pn); vct-moves.ts says which moves it has.
//
// A node's *proof number* estimates how much work it takes to show that its side to move succeeds,
// and its *disproof number* how much it takes to show that it fails. The attacker succeeds by
// winning, and the defender by anything else. The search always follows the move whose opponent
// looks easiest to disprove, and stays below it for as long as that is so.

import { evaluate } from "./evaluation";
import { isForbidden } from "./fouls";
import { listOfPly, pointOf, priorityOf } from "./moves";
import { QUANTIZATION_SHIFT } from "./network";
import { makeMove, nodes, pauseIfDue, unmakeMove } from "./nodes";
import { computeLogits } from "./policy";
import { hasThreat, MAX_PLY, ply, toMove, zobristKey, zobristKeyAfter } from "./position";
import {
  disproofOf,
  lengthOf,
  moveOf,
  NEVER,
  probeNumbers,
  proofNumbers,
  proofOf,
  storeNumbers,
} from "./proof-table";
import { NOWHERE, POINTS } from "./rules";
import { MAKES_FIVE } from "./threats";
import { NO_WIN, quickVcf, UNDECIDED, vcfMove } from "./vcf-solver";
import { listAttacks, listDefences, NO_THREAT } from "./vct-moves";

/** The numbers of each ply's moves. They are kept here, since the table may lose them. */
const CHILDREN = memory.data(8 * POINTS * (MAX_PLY + 1), 64);
/** Each ply's score for the attacker, with room for one before the root. */
const SCORES = memory.data(4 * (MAX_PLY + 2), 4) + 4;

// An untried move starts from these numbers, which were tuned on positions from engine games.
const UNIT = 8;
/** The attacker's work grows with the square of its score's distance below this one. */
const EASY_SCORE = 850;
const SCORE_FOR_A_UNIT = 39;
const LARGEST_GAP = 16 << QUANTIZATION_SHIFT;
/** How much a move that the policy ranks low is put off, as an attack and as a defence. */
const ATTACK_GAP_COST = 4;
const DEFENCE_GAP_COST = 8;
/** How much easier a defence that the policy ranks low is to refute. */
const DEFENCE_GAP_DISCOUNT = 6;
/**
 * In sixteenths, how much each move besides the hardest adds to a disproof number. Moves transpose
 * and share their refutations, so a plain sum would count too much.
 */
const ATTACK_SUM = 4;
const DEFENCE_SUM = 8;
/** A move that won in one of the last few proofs costs less, like a killer move. */
const RECENT_PROOFS = 10;
const PROVED_AT = memory.data(4 * POINTS, 4);
let proofs = 0;

/** Keeps the results of an exhaustive search apart from those of a selective one. */
const EXHAUSTIVE_KEY: u64 = 0x5851f42d4c957f2d;

/** The best move of the side to move after `solveVct`, or `NOWHERE`. */
export let vctMove: i32 = NOWHERE;
let attacker = 0;
let keyMask: u64 = 0;
let wasTooDeep = false;

/**
 * The length of the attacker's win, `NO_WIN` or `UNDECIDED`. Either side may be to move. Only an
 * exhaustive search shows that there is no win. It writes into the transposition table.
 */
export function solveVct(attackerIsToMove: bool, exhaustive: bool): i32 {
  attacker = toMove ^ i32(!attackerIsToMove);
  keyMask = exhaustive ? EXHAUSTIVE_KEY : 0;
  wasTooDeep = false;
  proofs = RECENT_PROOFS;
  memory.fill(PROVED_AT, 0, 4 * POINTS);
  store<i32>(SCORES + 4 * (ply - 1), EASY_SCORE / 2);
  const numbers = search(NEVER, NEVER);
  vctMove = moveOf(numbers);
  if ((proofOf(numbers) === 0) === attackerIsToMove) return max(1, lengthOf(numbers));
  return exhaustive && !wasTooDeep ? NO_WIN : UNDECIDED;
}

/** Searches until the node is solved, or one of its numbers reaches its threshold. */
function search(proofThreshold: i32, disproofThreshold: i32): u64 {
  pauseIfDue();
  const key = zobristKey ^ keyMask;
  const known = probeNumbers(key);
  if (known !== 0 && (proofOf(known) === 0 || disproofOf(known) === 0)) return known;
  const start = nodes;
  const numbers =
    toMove === attacker
      ? attack(proofThreshold, disproofThreshold, known === 0)
      : defend(proofThreshold, disproofThreshold);
  storeNumbers(key, numbers, nodes - start);
  return numbers;
}

/** @inline */
function attack(proofThreshold: i32, disproofThreshold: i32, isNew: bool): u64 {
  const vcf = isNew ? quickVcf() : NO_WIN;
  if (vcf > NO_WIN) return proofNumbers(0, NEVER, vcfMove, vcf);
  if (ply >= MAX_PLY - 4) {
    wasTooDeep = true;
    return proofNumbers(NEVER, 0, NOWHERE, 0);
  }
  const end = listAttacks(listOfPly(false), keyMask !== 0);
  return searchMoves(end, proofThreshold, disproofThreshold);
}

/** @inline */
function defend(proofThreshold: i32, disproofThreshold: i32): u64 {
  const hasFive = hasThreat(toMove, MAKES_FIVE);
  const end = hasFive ? NO_THREAT : listDefences(listOfPly(false), keyMask !== 0);
  if (end === NO_THREAT) return proofNumbers(0, NEVER, NOWHERE, 0);
  return searchMoves(end, proofThreshold, disproofThreshold);
}

function searchMoves(listEnd: usize, proofThreshold: i32, disproofThreshold: i32): u64 {
  const list = listOfPly(false);
  const children = CHILDREN + 8 * POINTS * ply;
  const count = estimateMoves(list, listEnd, children);
  while (true) {
    // To succeed takes one move that does, and to fail takes all of them.
    let proof = NEVER;
    let secondProof = NEVER;
    let disproof = 0;
    let hardest = 0;
    let best = 0;
    let longest = 0;
    for (let i = 0; i < count; i++) {
      const child = load<u64>(children + 8 * i);
      const cost = disproofOf(child);
      disproof += proofOf(child);
      hardest = max(hardest, proofOf(child));
      secondProof = min(secondProof, max(proof, cost));
      if (cost < proof) best = i;
      proof = min(proof, cost);
      if (lengthOf(child) > lengthOf(load<u64>(children + 8 * longest))) longest = i;
    }
    if (count === 0) return proofNumbers(NEVER, 0, NOWHERE, 2);
    if (proof === 0 || disproof === 0) {
      const chosen = proof === 0 ? best : longest;
      const length = lengthOf(load<u64>(children + 8 * chosen)) + 1;
      const move = load<i32>(list + 4 * chosen);
      if (proof === 0 && toMove === attacker) store<i32>(PROVED_AT + 4 * move, ++proofs);
      return proof === 0
        ? proofNumbers(0, NEVER, move, length)
        : proofNumbers(NEVER, 0, move, length);
    }
    const weight = toMove === attacker ? ATTACK_SUM : DEFENCE_SUM;
    disproof = min(hardest + ((min(disproof - hardest, NEVER) * weight) >> 4), NEVER - 1);
    if (proof >= proofThreshold || disproof >= disproofThreshold) {
      return proofNumbers(proof, disproof, NOWHERE, 0);
    }

    // A margin of a quarter over the second best move saves much going back and forth.
    const share = proofOf(load<u64>(children + 8 * best));
    makeMove(load<i32>(list + 4 * best));
    const numbers = search(
      min(disproofThreshold - disproof + share, NEVER),
      min(proofThreshold, secondProof + (secondProof >> 2) + 1),
    );
    unmakeMove();
    store<u64>(children + 8 * best, numbers);
  }
}

/** Drops the fouls from the list, gives each move its first numbers, and returns their count. */
function estimateMoves(list: usize, end: usize, children: usize): i32 {
  const work = estimateWork();
  computeLogits(list, end);
  let top = i32.MIN_VALUE;
  for (let at = list; at < end; at += 4) top = max(top, priorityOf(load<i32>(at)));
  let count = 0;
  for (let at = list; at < end; at += 4) {
    const word = load<i32>(at);
    const point = pointOf(word);
    if (isForbidden(point)) continue;
    const known = probeNumbers(zobristKeyAfter(point) ^ keyMask);
    const gap = min(top - priorityOf(word), LARGEST_GAP);
    store<u64>(children + 8 * count, known !== 0 ? known : estimateMove(point, work, gap));
    store<i32>(list + 4 * count++, point);
  }
  return count;
}

/** How hard the attacker's win looks to the network, which is not trained to face a four. @inline */
function estimateWork(): i32 {
  const sign = toMove === attacker ? 1 : -1;
  const slot = SCORES + 4 * ply;
  const score = hasThreat(toMove ^ 1, MAKES_FIVE) ? load<i32>(slot - 4) : sign * evaluate();
  store<i32>(slot, score);
  const lack = max(0, min(EASY_SCORE - score, 3 * EASY_SCORE));
  return UNIT + (lack * lack) / (SCORE_FOR_A_UNIT * SCORE_FOR_A_UNIT);
}

/** The numbers after an untried move, whose logit is `gap` below the best one's. @inline */
function estimateMove(point: i32, work: i32, gap: i32): u64 {
  const square = (gap * gap) >> (2 * QUANTIZATION_SHIFT - 4);
  if (toMove !== attacker) {
    const proof = 1 + (work << 8) / (256 + DEFENCE_GAP_DISCOUNT * square);
    return proofNumbers(proof, UNIT + ((DEFENCE_GAP_COST * square) >> 4), NOWHERE, 0);
  }
  const cost = min((work * (256 + ATTACK_GAP_COST * square)) >> 8, NEVER >> 4);
  const age = min(proofs - load<i32>(PROVED_AT + 4 * point), RECENT_PROOFS);
  const discounted = (cost * (3 * RECENT_PROOFS + 5 * age)) / (8 * RECENT_PROOFS);
  return proofNumbers(UNIT, 1 + discounted, NOWHERE, 0);
}
