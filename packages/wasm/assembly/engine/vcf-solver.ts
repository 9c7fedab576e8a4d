// An exact solver for VCF. Unlike the quick search in vcf.ts, it can try every four, so it
// can also show that there is no win. A win's length counts both sides' moves up to the five, or up
// to black's foul if that is the only block.

import { isForbidden } from "./fouls";
import { listOfPly } from "./moves";
import { makeMove, nodes, pauseIfDue, unmakeMove } from "./nodes";
import { originOf } from "./offsets";
import { hasThreat, listPoints, MAX_PLY, ply, threatens, toMove, zobristKey } from "./position";
import { NOWHERE } from "./rules";
import { firstThreat, listBlocks } from "./tactics";
import { ANY_FOUR, flagsFor, MAKES_FIVE, WINNING_FOUR } from "./threats";
import { isPromisingFour } from "./vcf";

/** It was shown that there is no win. @shared */
export const NO_WIN = 0;
/** No win was found, but not everything was tried. @shared */
export const UNDECIDED = -1;
/** More moves than any line can have. */
const ANY_LENGTH = 255;

/** The most moves that a search of only the promising fours may make. */
const QUICK_NODES = 300;
const FIRST_LIMIT = 8;

/** An entry has the Zobrist key, and then these fields. */
const ENTRY_SHIFT = 4;
const GENERATION: usize = 8;
const MOVE: usize = 12;
const WINS_IN: usize = 14;
const NO_WIN_WITHIN: usize = 15;
const ENTRIES = 1 << 17;
const TABLE = memory.data(ENTRIES << ENTRY_SHIFT, 64);
/** Entries of an earlier generation count as empty, which spares clearing the table. */
let generation: u32 = 1;

/** The move that the last call found for the side to move, or `NOWHERE`. */
export let vcfMove: i32 = NOWHERE;
/** How often a move was left untried. A search that leaves this unchanged was exhaustive. */
let omissions: u32 = 0;
let lastNode: i64 = 0;
let onlyPromising = false;

export function forgetVcfs(): void {
  generation++;
}

/** The length of a VCF for the side to move, `NO_WIN` or `UNDECIDED`. It tries few fours. */
export function quickVcf(): i32 {
  return searchFours(ANY_LENGTH, nodes + QUICK_NODES, true);
}

/**
 * As `quickVcf`, but with every four, and for up to `budget` nodes. The limit of length doubles,
 * since a useless four at the start of a line would otherwise hide a short win for a long time.
 */
export function solveVcf(budget: f64): i32 {
  const last = nodes + i64(budget);
  let result = searchFours(ANY_LENGTH, min(last, nodes + QUICK_NODES), true);
  for (let limit = FIRST_LIMIT; result === UNDECIDED && limit <= ANY_LENGTH + 1; limit *= 2) {
    result = searchFours(min(limit, ANY_LENGTH), last, false);
  }
  return result;
}

/** The length of a VCF of `limit` moves at most, `NO_WIN` or `UNDECIDED`. */
export function vcfWithin(limit: i32): i32 {
  return searchFours(limit, i64.MAX_VALUE, false);
}

/** For the defender in a VCF of `limit` more moves: the block that holds out longest, if any. */
export function longestBlock(limit: i32): i32 {
  lastNode = i64.MAX_VALUE;
  onlyPromising = false;
  defend(limit);
  return vcfMove;
}

function searchFours(limit: i32, last: i64, promising: bool): i32 {
  lastNode = last;
  onlyPromising = promising;
  const before = omissions;
  const length = attack(limit, true);
  return length === NO_WIN && omissions !== before ? UNDECIDED : length;
}

function attack(limit: i32, first: bool): i32 {
  pauseIfDue();
  if (!hasThreat(toMove, ANY_FOUR)) return NO_WIN;
  if (hasThreat(toMove, MAKES_FIVE) && limit >= 1) return winWith(MAKES_FIVE, 1);
  const facingFour = hasThreat(toMove ^ 1, MAKES_FIVE);
  if (hasThreat(toMove, WINNING_FOUR) && limit >= 3 && !facingFour) return winWith(WINNING_FOUR, 3);

  const entry = TABLE + (usize(zobristKey & (ENTRIES - 1)) << ENTRY_SHIFT);
  let noWinWithin = 1;
  if (load<u64>(entry) === zobristKey && load<u32>(entry, GENERATION) === generation) {
    const winsIn: i32 = load<u8>(entry, WINS_IN);
    vcfMove = load<u16>(entry, MOVE);
    if (winsIn !== NO_WIN && winsIn <= limit) return winsIn;
    noWinWithin = load<u8>(entry, NO_WIN_WITHIN);
  }
  if (noWinWithin === ANY_LENGTH) return NO_WIN;
  if (limit <= noWinWithin || ply >= MAX_PLY - 2) return omit();

  const before = omissions;
  const length = tryFours(limit, first, facingFour);
  if (length !== NO_WIN) remember(entry, length, noWinWithin);
  else if (omissions === before) remember(entry, NO_WIN, ANY_LENGTH);
  else if (!onlyPromising && nodes < lastNode) remember(entry, NO_WIN, min(limit, ANY_LENGTH - 1));
  return length;
}

/** The promising fours come first. Against a four, only a block that is a four itself will do. */
function tryFours(limit: i32, first: bool, facingFour: bool): i32 {
  const list = listOfPly(true);
  const end = facingFour ? listBlocks(list) : listPoints(flagsFor(ANY_FOUR, toMove), list);
  const lastFour = originOf(1);
  for (let round = 0; round < 2; round++) {
    for (let at = list; at < end; at += 4) {
      const point = load<i32>(at);
      const isPromising = facingFour || isPromisingFour(point, first, lastFour);
      if (isPromising !== (round === 0) || !threatens(point, toMove, ANY_FOUR)) continue;
      if (nodes >= lastNode || (onlyPromising && !isPromising)) return omit();
      if (isForbidden(point)) continue;
      makeMove(point);
      const rest = defend(limit - 1);
      unmakeMove();
      vcfMove = point;
      if (rest !== NO_WIN) return rest + 1;
    }
  }
  return NO_WIN;
}

/** How many more moves the attacker's win takes against the best block. Only caro has several. */
function defend(limit: i32): i32 {
  if (hasThreat(toMove, MAKES_FIVE)) return NO_WIN;
  const list = listOfPly(true);
  const end = listBlocks(list);
  let longest = end === list ? 2 : 1;
  let best = NOWHERE;
  for (let at = list; at < end; at += 4) {
    const block = load<i32>(at);
    if (isForbidden(block)) continue;
    makeMove(block);
    const rest = attack(limit - 1, false);
    unmakeMove();
    if (rest === NO_WIN) return NO_WIN;
    if (rest + 1 > longest) best = block;
    longest = max(longest, rest + 1);
  }
  vcfMove = best;
  return longest <= limit ? longest : omit();
}

/** @inline */
function winWith(threat: i32, length: i32): i32 {
  vcfMove = firstThreat(toMove, threat);
  return length;
}

/** @inline */
function omit(): i32 {
  omissions++;
  return NO_WIN;
}

/** A failure to shorten a win does not make the table forget that win. */
function remember(entry: usize, winsIn: i32, noWinWithin: i32): void {
  const isSame = load<u64>(entry) === zobristKey && load<u32>(entry, GENERATION) === generation;
  store<u8>(entry, noWinWithin, NO_WIN_WITHIN);
  if (isSame && winsIn === NO_WIN) return;
  store<u64>(entry, zobristKey);
  store<u32>(entry, generation, GENERATION);
  store<u16>(entry, vcfMove, MOVE);
  store<u8>(entry, winsIn, WINS_IN);
}
