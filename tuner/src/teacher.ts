import type { Point } from "@queenstone/core/gomoku";
import { checkLimits, evenOpening, Kernel, positionIn, Search } from "@queenstone/wasm/internal";
import type { Chance } from "./chance.js";
import type { Variant } from "./variants.js";

/** What a search says of a position. */
export interface Verdict {
  readonly best: Point;
  readonly score: number;
  readonly winIn: number | null;
  /** False if the search settles the position without an evaluation: by a block or a run of fours. */
  readonly quiet: boolean;
}

/** Lopsided games teach little, but untrained weights may find no opening even. */
const OPENING = { nodes: 2000, evenWithin: 170, giveUp: (tries: number): boolean => tries >= 50 };
const FEWEST_STONES = 1;
const MOST_STONES = 8;
const HASH_BYTES = 2 ** 20;
/** In the policy's units. At 256, moves would come as often as it expects them to be best. */
const TEMPERATURE = 400;

/** The engine with the weights of the last fit, whose searches the next fit learns from. */
export class Teacher {
  readonly variant: Variant;
  readonly #kernel: Kernel;

  constructor(variant: Variant, weights: Uint8Array) {
    this.variant = variant;
    this.#kernel = new Kernel({ hashBytes: HASH_BYTES, weights });
  }

  forget(): void {
    this.#kernel.forget();
  }

  opening({ below: dice }: Chance): Point[] {
    const stones = FEWEST_STONES + dice(MOST_STONES - FEWEST_STONES + 1);
    return evenOpening(this.#kernel, { ...this.variant, ...OPENING, stones, dice });
  }

  /** Nobody may have a five. */
  judge(moves: readonly Point[], nodes: number): Verdict {
    const search = new Search(
      this.#kernel,
      positionIn(this.variant, moves),
      checkLimits({ nodes }),
    );
    const facingFour = this.#kernel.exports.facesFour() !== 0;
    let going = search.step();
    const winsByFours = (search.analysis().winIn ?? 0) > 0;
    while (going) going = search.step();
    const { best, score, winIn } = search.analysis();
    return { best, score, winIn, quiet: !facingFour && !winsByFours };
  }

  /** A move that a search would try, good or not. None if the game would end. */
  plausibleMove(moves: readonly Point[], chance: Chance): Point | undefined {
    const ranked = this.#kernel.open(positionIn(this.variant, moves));
    const candidates = ranked.filter(({ candidate }) => candidate);
    const [first] = candidates;
    if (!first || this.#kernel.exports.makesFive(first.point)) return undefined;
    const odds = candidates.map(({ merit }) => Math.exp((merit - first.merit) / TEMPERATURE));
    return candidates[chance.weighted(odds)]!.point;
  }
}
