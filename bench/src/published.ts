// The truth that answers are held to, from n = 1: OEIS A000170 and A002562.
const TOTALS = [
  1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
  666090624, 4968057848, 39029188884,
];
const FUNDAMENTAL = [
  1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
  621012754, 4878666808,
];

export const LARGEST_N: number = TOTALS.length;

export function publishedCount(n: number, unique = false): number {
  return (unique ? FUNDAMENTAL : TOTALS)[n - 1]!;
}
