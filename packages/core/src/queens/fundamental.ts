import { checkSize } from "./size.js";

/** A row of the board must fit a 32-bit mask. */
const MAX_SIZE = 30;

/**
 * How many of the `total` solutions differ under rotation and reflection.
 *
 * By Burnside's lemma, that is the mean number of solutions that each of the eight symmetries
 * leaves unchanged. For n > 1 no solution is its own mirror image, so only the turns count.
 */
export function countFundamental(n: number, total: bigint): bigint {
  checkSize(n, MAX_SIZE, "counting fundamental solutions");
  if (n === 1) return total;
  const { halfTurn, quarterTurn } = countUnchangedByTurns(n);
  return (total + BigInt(halfTurn + 2 * quarterTurn)) / 8n;
}

/**
 * Searches the top half of the board; the half turn supplies the bottom. That turn maps diagonal
 * `d` to diagonal `-d`, counted from the centre, so diagonals are marked by distance alone.
 */
function countUnchangedByTurns(n: number): { halfTurn: number; quarterTurn: number } {
  const last = n - 1;
  const half = n >> 1;
  const columns = new Int32Array(n).fill(half);
  const unchanged = { halfTurn: 0, quarterTurn: 0 };

  const place = (row: number, free: number, diagonals: number, antiDiagonals: number): void => {
    if (row === half) {
      unchanged.halfTurn++;
      if (columns.every((column, r) => columns[column] === last - r)) unchanged.quarterTurn++;
      return;
    }
    for (let untried = free; untried !== 0; untried &= untried - 1) {
      const column = 31 - Math.clz32(untried & -untried);
      const diagonal = 1 << Math.abs(row - column);
      const antiDiagonal = 1 << Math.abs(row + column - last);
      if (diagonals & diagonal || antiDiagonals & antiDiagonal) continue;
      columns[row] = column;
      columns[last - row] = last - column;
      const taken = (1 << column) | (1 << (last - column));
      place(row + 1, free & ~taken, diagonals | diagonal, antiDiagonals | antiDiagonal);
    }
  };

  // An odd board has a queen in the centre. Any other queen on a long diagonal attacks its image.
  const centre = n % 2 === 1 ? 1 << half : 0;
  place(0, ((1 << n) - 1) & ~centre, 1, 1);
  return unchanged;
}
