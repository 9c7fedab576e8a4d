import { type Colour, type GameRecord, type Move, opponentOf } from "@queenstone/core/gomoku";

/** The engine's view of the position after so many moves. */
export interface Appraisal {
  readonly played: number;
  /** Black's expected share of the points. */
  readonly black: number;
  /** None once the game is over. */
  readonly best?: Move;
}

export interface Mistake {
  /** The number of moves before it. */
  readonly at: number;
  readonly colour: Colour;
  readonly move: Move;
  readonly better: Move;
  /** The mover's share of the points, before and after. */
  readonly before: number;
  readonly after: number;
  /** Whether the game was lost here. */
  readonly decisive: boolean;
}

const NOTABLE_DROP = 0.2;
/** Below this share a side is as good as lost. */
const HOPELESS = 0.15;

/** `appraisals` must be of every position, from the first to the last. */
export function mistakesIn(
  { moves, first }: GameRecord,
  appraisals: readonly Appraisal[],
): Mistake[] {
  const shareOf = (colour: Colour, at: number): number =>
    colour === "black" ? appraisals[at]!.black : 1 - appraisals[at]!.black;
  const departures = moves.flatMap((move, at) => {
    const colour = at % 2 === 0 ? first : opponentOf(first);
    const { best: better = move } = appraisals[at]!;
    const [before, after] = [shareOf(colour, at), shareOf(colour, at + 1)];
    return better !== move && after < before ? { at, colour, move, better, before, after } : [];
  });

  // The loser's worst move since it last stood level, or else in the whole game.
  const loser = (["black", "white"] as const).find(
    (side) => shareOf(side, moves.length) < HOPELESS,
  );
  const lastLevel = appraisals.findLastIndex((_, at) => loser && shareOf(loser, at) >= 0.5);
  const suspects = departures
    .filter(({ colour, before, after }) => colour === loser && before - after > 0.01)
    .sort((a, b) => b.before - b.after - (a.before - a.after));
  const decisive = suspects.find(({ at }) => at >= lastLevel) ?? suspects[0];
  return departures
    .filter((each) => each === decisive || each.before - each.after >= NOTABLE_DROP)
    .map((each) => ({ ...each, decisive: each === decisive }));
}
