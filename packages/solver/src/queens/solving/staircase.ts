/**
 * A solution without any search, for every n but 2 and 3. Queens a knight's move apart climb through
 * the odd columns and then through the even ones. If n leaves 2 or 3 when divided by 6, the two stairs
 * would share diagonals, and a few queens change places.
 */
export function staircase(n: number): Int32Array {
  const columns = new Int32Array(n);
  const odds = columns.subarray(0, n >> 1);
  const evens = columns.subarray(n >> 1);
  for (let step = 0; step < odds.length; step++) odds[step] = 2 * step + 1;
  for (let step = 0; step < evens.length; step++) evens[step] = 2 * step;

  if (n % 6 === 2) {
    evens.set([2, 0]);
    moveToEnd(evens.subarray(2), 1);
  } else if (n % 6 === 3) {
    moveToEnd(odds, 1);
    moveToEnd(evens, 2);
  }
  return columns;
}

function moveToEnd(stairs: Int32Array, steps: number): void {
  const first = stairs.slice(0, steps);
  stairs.copyWithin(0, steps).set(first, stairs.length - steps);
}
