// The scoring kernel's memory. Its arrays are indexed by point, in reading order and without gaps,
// so the board is copied in and the scores out as they are, and a step in any direction is a fixed
// offset. A window is known by its first point.

/** Room for 22 × 22 points, and for the windows and vectors that start on the last of them. */
const POINTS = 640;
const CACHE_LINE = 64;
export const VECTOR: usize = 16;

/** Bytes: the board, as the caller wrote it. */
export const CELLS: usize = memory.data(POINTS, CACHE_LINE);
/** Bytes: the board with each stone as its code. */
export const CODES: usize = memory.data(POINTS, CACHE_LINE);

/** Bytes, for each direction: what to add to a window's code, to void those that leave the board. */
export const BORDERS: usize = memory.data(4 * POINTS, CACHE_LINE);
export const BORDER_BYTES: usize = POINTS;

/** A plane of scores has 16 bits for each point. White's plane follows black's. */
export const WHITE: usize = 2 * POINTS;
const PLANES = 4 * POINTS;
/** The scores from the vertical, diagonal and anti-diagonal windows, and the final ones. */
export const VERTICAL: usize = memory.data(PLANES, CACHE_LINE);
export const DIAGONAL: usize = memory.data(PLANES, CACHE_LINE);
export const ANTI_DIAGONAL: usize = memory.data(PLANES, CACHE_LINE);
export const SCORES: usize = memory.data(PLANES, CACHE_LINE);

/** One vector each: from a window's code to the low or high byte of a colour's weight. */
export const BLACK_LOW: usize = memory.data(16, 16);
export const BLACK_HIGH: usize = memory.data(16, 16);
export const WHITE_LOW: usize = memory.data(16, 16);
export const WHITE_HIGH: usize = memory.data(16, 16);

/** The weights that a sweep has met, four vectors a step. The first five steps stay zero. */
export const TRAIL_STEP: usize = 64;
export const TRAIL: usize = memory.data(32 * 64, CACHE_LINE);
