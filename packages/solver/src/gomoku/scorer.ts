import {
  type Board,
  defineScorer,
  FIVE,
  type GomokuScorer,
  MAX_SIZE,
  type Scores,
  type Weights,
  windowTable,
} from "@queenstone/core/gomoku";

/** Win-table scoring in TypeScript: every window credits its five points. */
export const plainScorer: GomokuScorer = /* @__PURE__ */ defineScorer("typescript", scoreBoard);

// A window's stones add up to one number, its tally, which tells how many there are of each colour.
const BLACK_TALLY = 1;
const WHITE_TALLY = 8;
const TALLY_OF_CELL = /* @__PURE__ */ Uint8Array.of(0, BLACK_TALLY, WHITE_TALLY);
const tallies = /* @__PURE__ */ new Uint8Array(MAX_SIZE * MAX_SIZE);

/** A window's worth to each colour, by tally. It stays 0 wherever the enemy has a stone. */
const blackWorth = /* @__PURE__ */ new Int32Array(FIVE * WHITE_TALLY + 1);
const whiteWorth = /* @__PURE__ */ new Int32Array(FIVE * WHITE_TALLY + 1);

function scoreBoard({ size, cells }: Board, weights: Weights, { black, white }: Scores): void {
  for (let stones = 0; stones < FIVE; stones++) {
    blackWorth[stones * BLACK_TALLY] = weights.black[stones]!;
    whiteWorth[stones * WHITE_TALLY] = weights.white[stones]!;
  }
  for (let point = 0; point < cells.length; point++) tallies[point] = TALLY_OF_CELL[cells[point]!]!;

  black.fill(0);
  white.fill(0);
  const windows = packedWindows(size);
  for (let i = 0; i < windows.length; i += 2) {
    const first = windows[i]!;
    const step = windows[i + 1]!;
    const tally = tallyOf(first, step);
    credit(black, first, step, blackWorth[tally]!);
    credit(white, first, step, whiteWorth[tally]!);
  }

  for (let point = 0; point < cells.length; point++) {
    if (tallies[point] !== 0) black[point] = white[point] = 0;
  }
}

// V8 does not unroll loops, so these two spell out their five points.

function tallyOf(first: number, step: number): number {
  return (
    tallies[first]! +
    tallies[first + step]! +
    tallies[first + 2 * step]! +
    tallies[first + 3 * step]! +
    tallies[first + 4 * step]!
  );
}

function credit(scores: Uint16Array, first: number, step: number, worth: number): void {
  if (worth === 0) return;
  scores[first]! += worth;
  scores[first + step]! += worth;
  scores[first + 2 * step]! += worth;
  scores[first + 3 * step]! += worth;
  scores[first + 4 * step]! += worth;
}

const packedBySize: Uint16Array[] = [];

/** The window table as pairs of numbers: the first point, and the step to the next. */
function packedWindows(size: number): Uint16Array {
  packedBySize[size] ??= Uint16Array.from(
    windowTable(size).flatMap(({ points }) => [points[0]!, points[1]! - points[0]!]),
  );
  return packedBySize[size];
}
