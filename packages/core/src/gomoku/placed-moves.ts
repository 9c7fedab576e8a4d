// The moves at the start of a game for which no player of their colour answers.

import { givenOpeningLength } from "./given-opening.js";
import { notedOpeningOf, noteWordsOf, openingRuleOf } from "./opening-rules/note.js";
import { OpeningPhase } from "./opening-rules/phase.js";
import { type OpeningRule, PROCEDURES } from "./opening-rules/rules.js";
import { checkRecord, type GameRecord } from "./record.js";
import { GameTree } from "./tree/tree.js";

/**
 * How many of a game's first moves an opening rule or an organiser placed. An organiser's moves are
 * those with the comment `opening move`, or those that took no time in a game with times.
 */
export function placedMovesOf(game: GameTree | GameRecord | OpeningPhase): number {
  if (game instanceof OpeningPhase) {
    const deferred = game.history.some(({ action }) => action.type === "defer");
    return placedIn(game.game.toRecord(), stonesOf(game.openingRule, deferred));
  }
  if (!(game instanceof GameTree)) {
    checkRecord(game);
    return placedIn(game, 0);
  }
  // Only renju's opening rules have offers, and they all place five stones.
  const openingRule = openingRuleOf(game) ?? (game.details.offers?.length ? "rif" : "free");
  // Without a note of the choices, the fourth and fifth stones of Swap2 may have been placed too.
  const deferred = !notedOpeningOf(game) || noteWordsOf(game)!.includes("defer");
  return placedIn(game.toRecord(), stonesOf(openingRule, deferred));
}

function placedIn(record: GameRecord, ruleStones: number): number {
  const { setup, moves } = record;
  const byRule = ruleStones - setup.black.length - setup.white.length;
  return Math.min(moves.length, Math.max(byRule, givenOpeningLength(record)));
}

function stonesOf(openingRule: OpeningRule, deferred: boolean): number {
  return PROCEDURES[openingRule].steps
    .flatMap((step) => (deferred && step.or?.action.type === "defer" ? step.or.steps : step))
    .filter(({ type }) => type === "place" || type === "choose").length;
}
