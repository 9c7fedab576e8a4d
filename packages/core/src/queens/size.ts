import { QueenstoneError, quote } from "../error.js";

/** Refuses an `n` that is not a whole number from 1 to `limit`. `subject` owns the limit. */
export function checkSize(n: number, limit: number, subject: string, reason?: string): void {
  if (!Number.isInteger(n) || n < 1) {
    throw new QueenstoneError(
      "INVALID_SIZE",
      `n must be a whole number from 1 to ${limit}, not ${quote(n)}`,
    );
  }
  if (n > limit) {
    throw new QueenstoneError(
      "SIZE_TOO_LARGE",
      `n = ${n} is too large: ${subject} goes up to n = ${limit}${reason ? `, since ${reason}` : ""}`,
    );
  }
}
