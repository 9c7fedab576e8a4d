/** The numbers are small or far too large, so that none is a valid request for long work. */
export const wrongValues = () => [
  ...[undefined, null, true, 3, -1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 53, 8n],
  ...["", "8", "no-such-thing", Symbol("wrong"), () => {}, {}, Object.create(null), [], [null]],
  new Uint8Array(2),
];
