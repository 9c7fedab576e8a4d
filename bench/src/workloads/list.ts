import { isCanonical, isSolution } from "@queenstone/core/queens";
import { solutions } from "@queenstone/solver/queens";
import { publishedCount } from "../published.js";
import { checkAnswer, type Workload, WrongAnswer } from "./workload.js";

export function listWorkload(n: number, unique: boolean): Workload {
  verifyListing(solutions(n, { unique }), n, unique);
  return {
    answer: publishedCount(n, unique),
    operations: 1,
    run() {
      let listed = 0;
      for (const columns of solutions(n, { unique })) if (columns.length === n) listed++;
      return listed;
    },
  };
}

/** Valid, strictly ascending and as many as published: only the right listing is all three. */
export function verifyListing(listing: Iterable<number[]>, n: number, unique: boolean): void {
  let previous = "";
  let listed = 0;
  for (const columns of listing) {
    const key = String.fromCharCode(...columns);
    const valid = columns.length === n && isSolution(columns) && (!unique || isCanonical(columns));
    if (!valid || key <= previous) throw new WrongAnswer(`wrong answer: it listed ${columns}`);
    previous = key;
    listed++;
  }
  checkAnswer(listed, publishedCount(n, unique));
}
