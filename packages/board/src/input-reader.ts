import { QueenstoneError } from "@queenstone/core";
import { quote } from "@queenstone/core/internal";

export const MODES = ["view", "pick", "play"] as const;
export const COORDINATES = ["shown", "none"] as const;

/** Reads an element's properties. It keeps the first error and goes on, so the rest is still drawn. */
export class InputReader {
  error: QueenstoneError | undefined;

  /** What `read` gives, or `fallback` if it throws. */
  attempt<Value>(name: string, read: () => Value, fallback: Value): Value {
    try {
      return read();
    } catch (cause) {
      this.report(name, cause);
      return fallback;
    }
  }

  /** The first choice stands in for a wrong value. */
  oneOf<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
    return this.attempt(name, () => choiceOf(value, choices), choices[0]!);
  }

  report(name: string, cause: unknown): void {
    const code = cause instanceof QueenstoneError ? cause.code : "INVALID_OPTION";
    const message = cause instanceof Error ? cause.message : quote(cause);
    this.error ??= new QueenstoneError(code, `${name}: ${message}`, { cause });
  }
}

export function choiceOf<Choice>(value: unknown, choices: readonly Choice[]): Choice {
  return choices.includes(value as Choice)
    ? (value as Choice)
    : refuse(`one of ${choices.join(", ")}`, value);
}

/** Typed arrays and sets serve as well as arrays. */
export function listOf(value: unknown, expected: string): unknown[] {
  const isList = typeof value === "object" && value !== null && Symbol.iterator in value;
  return isList ? [...(value as Iterable<unknown>)] : refuse(expected, value);
}

export function wholeNumberOf(value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most)
    return value;
  return refuse(`a whole number from ${least}${most < Infinity ? ` to ${most}` : " up"}`, value);
}

export function refuse(expected: string, value: unknown): never {
  throw new QueenstoneError("INVALID_OPTION", `expected ${expected}, not ${quote(value)}`);
}
