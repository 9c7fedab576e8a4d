import { expect } from "vitest";
import { formatMoves, OpeningPhase } from "../src/gomoku/index.js";

export const refusal = (code, text = "") =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });
export const named = (moves) => formatMoves([...moves], 15);

/** Words are points, numbers of offers or decisions. */
export function after(openingRule, words, options) {
  const opening = new OpeningPhase(openingRule, options);
  for (const word of words.split(" ").filter(Boolean)) {
    if (/^\d+$/.test(word)) opening.act({ type: "declare", count: Number(word) });
    else if (/\d/.test(word)) opening.play(word);
    else opening.act({ type: word });
  }
  return opening;
}

export function stateOf(opening) {
  const { turn, swapped, offers, offerCount, history } = opening;
  return JSON.stringify({ turn, swapped, offers, offerCount, history, ...opening.toRecord() });
}
