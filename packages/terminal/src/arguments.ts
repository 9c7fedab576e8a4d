import { quote } from "@queenstone/core/internal";
import { Failure } from "./failure.js";

const FULL_WIDTH_DIGIT = /[０-９]/g;

/** Makes the parser of an argument called `name`. Only plain digits count: not 1e3, 0x10 or 8x. */
export function wholeNumber(
  name: string,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const digits = text.replace(FULL_WIDTH_DIGIT, (digit) => digit.normalize("NFKC")).trim();
    const value = Number(digits);
    if (/^\d+$/.test(digits) && value >= least && value <= most) return value;
    const bounded = most < Number.MAX_SAFE_INTEGER || value > most;
    const range = bounded ? `from ${least} to ${most}` : `of ${least} or more`;
    throw new Failure(`${name} must be a whole number ${range}, not ${quote(text)}`);
  };
}

/** Makes the parser of a name from a list, in any letter case. */
export function oneOf<Name extends string>(
  kind: string,
  known: readonly Name[],
): (text: string) => Name {
  return (text) => {
    const name = known.find((each) => each === text.trim().toLowerCase());
    if (name) return name;
    throw new Failure(`unknown ${kind} ${quote(text)}; choose from ${known.join(", ")}`);
  };
}
