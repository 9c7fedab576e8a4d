// The opening rule under which a resumed game goes on.

import { QueenstoneError } from "@queenstone/core";
import {
  type GameTree,
  OpeningPhase,
  type OpeningRule,
  openingRuleOf,
  type Point,
  readOpeningPhase,
} from "@queenstone/core/gomoku";
import { warn } from "../../output.js";

/** Every opening is over by this move. Later ones are replayed as a record, which may end in a foul. */
const MOST_OPENING_MOVES = 6;

/** The file's own opening, unless another rule is `given` for its moves. */
export function resumedOpening(tree: GameTree, given?: OpeningRule): OpeningPhase | undefined {
  if (given === "free") return undefined;
  const saved = readOpeningPhase(tree);
  if (!given) return saved ?? underNamedRule(tree);
  return given === saved?.openingRule ? saved : underRule(given, tree, saved?.offers);
}

/** Other programs only name the rule, and do not always hold the moves to it. */
function underNamedRule(tree: GameTree): OpeningPhase | undefined {
  const named = openingRuleOf(tree);
  if (!named || named === "free") return undefined;
  try {
    return underRule(named, tree);
  } catch (error) {
    if (!(error instanceof QueenstoneError)) throw error;
    warn(`the game goes on without its opening rule: ${error.message}`);
    return undefined;
  }
}

function underRule(
  openingRule: OpeningRule,
  tree: GameTree,
  offers: readonly Point[] | undefined = tree.details.offers,
): OpeningPhase {
  const record = tree.toRecord();
  const moves = record.moves.slice(0, MOST_OPENING_MOVES);
  const { actions, rule } = new OpeningPhase(openingRule, { ...record, moves, offers }).toRecord();
  return OpeningPhase.replay({ ...record, rule, openingRule, actions });
}
