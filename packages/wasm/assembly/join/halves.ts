// The keys of a half: for each arm of its rows, every left quarter with every right one that fits.

import { reach } from "./arena";
import { BOTTOM, LEFT, RIGHT, TOP } from "./keys";
import { listQuarter, quarterBytes } from "./quarters";
import { isOffCentre, leftArm, rankOf, rankOfColumns, rightArm, side } from "./units";

/** A bit that only the rounding has, so that even an empty quarter does not fit it. */
const NO_QUARTER: u64 = 1 << 63;

/** What `listHalf` needs at `scratch`. @inline */
export function scratchBytes(): usize {
  return 4 * quarterBytes();
}

/** Lists from `keys` on the halves whose rows tie with the unit's columns, or else rank below them. */
export function listHalf(unit: u32, part: i32, tied: bool, scratch: usize, keys: usize): usize {
  const leftColumns = part === TOP ? leftArm(unit) : leftArm(unit) ^ side;
  const rightColumns = part === TOP ? rightArm(unit) : ~rightArm(unit) & side;
  const middleRow = part === BOTTOM && isOffCentre(unit) ? side + 1 : 0;
  const lefts = scratch + 2 * quarterBytes();
  const rights = lefts + quarterBytes();
  const bar = rankOfColumns(unit);

  let end = keys;
  for (let arm: u32 = 0; arm <= side; arm++) {
    if (popcnt(arm | middleRow) !== popcnt(leftColumns)) continue;
    // Off the centre, the top half alone decides which way round a solution is counted.
    const wanted = middleRow ? !tied : tied ? rankOf(arm, unit) === bar : rankOf(arm, unit) < bar;
    if (!wanted) continue;
    const leftsEnd = listQuarter(part | LEFT, arm | middleRow, leftColumns, scratch, lefts);
    const rightsEnd = listQuarter(part | RIGHT, arm ^ side, rightColumns, scratch, rights);
    // The longer list makes the inner loop.
    if (leftsEnd - lefts < rightsEnd - rights) end = pair(lefts, leftsEnd, rights, rightsEnd, end);
    else end = pair(rights, rightsEnd, lefts, leftsEnd, end);
  }
  return end;
}

function pair(few: usize, fewEnd: usize, many: usize, manyEnd: usize, keys: usize): usize {
  reach(keys + ((fewEnd - few) >> 3) * (manyEnd - many));
  // A quarter that holds every diagonal fits no other, and rounds the list up.
  store<u64>(manyEnd, -1);
  store<u64>(manyEnd, -1, 8);
  store<u64>(manyEnd, -1, 16);
  let end = keys;
  for (let at = few; at < fewEnd; at += 8) {
    const key = load<u64>(at);
    const probe = key | NO_QUARTER;
    for (let other = many; other < manyEnd; other += 32) {
      end = keepIfFits(key, probe, load<u64>(other), end);
      end = keepIfFits(key, probe, load<u64>(other, 8), end);
      end = keepIfFits(key, probe, load<u64>(other, 16), end);
      end = keepIfFits(key, probe, load<u64>(other, 24), end);
    }
  }
  return end;
}

/** @inline */
function keepIfFits(key: u64, probe: u64, other: u64, end: usize): usize {
  store<u64>(end, key | other);
  return end + (usize((probe & other) === 0) << 3);
}
