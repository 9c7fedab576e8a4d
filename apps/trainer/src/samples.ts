// The training data, and the file that holds it.

import type { Point } from "@queenstone/core/gomoku";
import { Failure } from "@queenstone/terminal";
import { VARIANTS } from "./variants.js";

/** A position, labelled by a search. */
export interface Sample {
  /** An index into `VARIANTS`. */
  readonly variant: number;
  readonly moves: ArrayLike<Point>;
  readonly best: Point;
  /** The mover's share of the points. None where the search never asks for an evaluation. */
  readonly value: number | undefined;
}

/** A file is 16-bit words: these, and then each sample's variant, best, value, length and moves. */
const HEADER = [0x5351, 1];
const FIELDS = 4;
const VALUE_SCALE = 30_000;
const NO_VALUE = -1;

export function encodeSamples(samples: readonly Sample[]): Int16Array<ArrayBuffer> {
  return Int16Array.from(
    samples.flatMap(({ variant, moves, best, value }) => [
      variant,
      best,
      value === undefined ? NO_VALUE : Math.round(value * VALUE_SCALE),
      moves.length,
      ...Array.from(moves),
    ]),
  );
}

export function sampleFile(parts: readonly Int16Array[]): Buffer {
  return Buffer.concat(
    [Int16Array.from(HEADER), ...parts].map(({ buffer }) => Buffer.from(buffer)),
  );
}

/** The samples of some files. There are millions, so each stays in its file's words until it is used. */
export class Samples {
  readonly #words: Int16Array[] = [];
  readonly #starts: number[] = [];
  readonly #variants: number[] = [];

  get length(): number {
    return this.#starts.length;
  }

  add(file: Uint8Array, name: string): this {
    const words = new Int16Array(new Uint8Array(file).buffer, 0, file.length >> 1);
    if (HEADER.some((word, index) => words[index] !== word)) {
      throw new Failure(`${name} is not a file of samples in this version's format`);
    }
    for (let at = HEADER.length; at < words.length; at += FIELDS + words[at + 3]!) {
      const { variant, best, moves, value = 0 } = sampleIn(words, at);
      const area = (VARIANTS[variant]?.size ?? 0) ** 2;
      const onBoard = (point: Point): boolean => point >= 0 && point < area;
      const whole = moves.length === words[at + 3] && moves.length <= area;
      if (!whole || !onBoard(best) || !moves.every(onBoard) || value < 0 || value > 1) {
        throw new Failure(`${name} is cut short or damaged`);
      }
      this.#words.push(words);
      this.#starts.push(at);
      this.#variants.push(variant);
    }
    return this;
  }

  at(index: number): Sample {
    return sampleIn(this.#words[index]!, this.#starts[index]!);
  }

  variantAt(index: number): number {
    return this.#variants[index]!;
  }
}

function sampleIn(words: Int16Array, at: number): Sample & { readonly moves: Int16Array } {
  const value = words[at + 2] === NO_VALUE ? undefined : words[at + 2]! / VALUE_SCALE;
  const moves = words.subarray(at + FIELDS, at + FIELDS + words[at + 3]!);
  return { variant: words[at]!, best: words[at + 1]!, value, moves };
}
