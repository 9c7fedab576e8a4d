// The two games of an opening are not independent, so these statistics count pairs of games.

/** The first player's mean points in each pair, from 0 to 1. */
export type Pairs = readonly number[];

export interface Rating {
  readonly elo: number;
  /** The 95% interval, and half its width. */
  readonly low: number;
  readonly high: number;
  readonly margin: number;
}

export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
}

export interface Sprt extends Hypotheses {
  /** The log-likelihood ratio. The test ends when it is past `bound`, either way. */
  readonly llr: number;
  readonly bound: number;
  readonly accepted: "elo0" | "elo1" | null;
}

const Z_95 = 1.959964;
/** For 5% of false decisions each way. */
const SPRT_BOUND = Math.log(0.95 / 0.05);

/** `share` is the first player's share of all the points. A clean sweep counts as a draw less. */
export function rate(share: number, pairs: Pairs): Rating {
  const nearest = 1 / (4 * pairs.length + 1);
  const eloOf = (score: number): number => 400 * Math.log10(score / (1 - score));
  const score = Math.max(nearest, Math.min(share, 1 - nearest));
  // Wilson's interval, for as many tosses of a coin as would vary this little, or two for each pair.
  const worth = (score * (1 - score)) / varianceOf(pairs);
  const tosses = pairs.length * (share === score ? worth : 2);
  const pull = Z_95 ** 2 / tosses;
  const reach = Z_95 * Math.sqrt((score * (1 - score) + pull / 4) / tosses);
  const [low, high] = [-reach, reach].map((step) => eloOf((score + pull / 2 + step) / (1 + pull)));
  return { elo: eloOf(score), low: low!, high: high!, margin: (high! - low!) / 2 };
}

/** The generalised sequential probability ratio test, in its normal approximation. */
export function sprt(pairs: Pairs, { elo0, elo1 }: Hypotheses): Sprt {
  const [worse, better] = [elo0, elo1].map((elo) => 1 / (1 + 10 ** (-elo / 400)));
  const lead = meanOf(pairs) - (worse! + better!) / 2;
  const llr =
    pairs.length === 0 ? 0 : (pairs.length * (better! - worse!) * lead) / varianceOf(pairs);
  const accepted = llr >= SPRT_BOUND ? "elo1" : llr <= -SPRT_BOUND ? "elo0" : null;
  return { elo0, elo1, llr, bound: SPRT_BOUND, accepted };
}

function meanOf(pairs: Pairs): number {
  return pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
}

/** With half a won pair and half a lost one besides, so that a few equal pairs prove nothing. */
function varianceOf(pairs: Pairs): number {
  const mean = meanOf(pairs);
  const squares = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0);
  return (squares + (mean ** 2 + (1 - mean) ** 2) / 2) / (pairs.length + 1);
}
