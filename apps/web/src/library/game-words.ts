// A stored game in words, for the lists and their searches.

import { describeResult, nameOfSide } from "../gomoku/words.js";
import { text } from "../preferences.js";
import type { StoredGame } from "./stored-game.js";

/** Empty if neither side is known. */
export function describeSides({ summary, study }: StoredGame): string {
  const sides = (["black", "white"] as const).map((colour) =>
    nameOfSide(colour, summary.names, study.play?.players),
  );
  return sides.some(Boolean) ? sides.map((side) => side || "?").join(" – ") : "";
}

export function describeOutcome({
  summary: { result, moveCount, size },
  study,
}: StoredGame): string {
  const t = text.value;
  const outcome = result ? describeResult(result) : study.play && t.unfinished;
  return [
    outcome,
    moveCount > 0 || result ? t.moveCount(moveCount) : t.position,
    `${t.rules[study.rule]} ${size}×${size}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** With the moves, so that a search for `h8i9` finds the games that have them. */
export function searchWordsOf(game: StoredGame): string {
  const { title, event, date, link } = game.summary;
  return [
    title,
    event,
    date,
    describeSides(game),
    describeOutcome(game),
    /moves=(\w*)/.exec(link)?.[1],
  ].join(" ");
}
