// The line above the board.

import { type Colour, type Game, type OpeningPhase, opponentOf } from "@queenstone/core/gomoku";
import type { GameState } from "@queenstone/play/game-state";
import type { JSX } from "preact";
import { Status } from "../controls/layout.js";
import { view } from "../page-state.js";
import { text } from "../preferences.js";
import { pendingPoint, studyState } from "./study.js";
import { describeResult, nameOfMove } from "./words.js";

export function Disc({ colour, busy }: { colour: Colour | "draw"; busy?: boolean }): JSX.Element {
  return <span class={`disc ${colour} ${busy ? "busy" : ""}`} />;
}

export function GameStatus(): JSX.Element {
  const t = text.value;
  const { study, position, line, atEnd, game: played } = studyState.value;
  const result = atEnd ? study.tree.details.result : undefined;

  if (position.ending) {
    const isPastEnd = line.moves.length > position.moveCount;
    const detail = isPastEnd
      ? t.endedAfter(position.moveCount, t.rules[study.rule])
      : describeLatest(position);
    const differs = result && result.status !== position.status;
    return (
      <Status
        mark={<Disc colour={position.ending.status} />}
        headline={describeResult(position.ending)}
        detail={differs ? t.recorded(describeResult(result)) : detail}
      />
    );
  }
  if (result) {
    const { status, reason } = result;
    const detail =
      reason && status !== "draw"
        ? t.losses[reason](t.colours[opponentOf(status)])
        : t.recorded(describeResult(result));
    return (
      <Status mark={<Disc colour={status} />} headline={describeResult(result)} detail={detail} />
    );
  }

  const game = atEnd && view.value === "play" ? played : undefined;
  const colour = game?.toAct ?? position.toMove;
  const busy = game?.computerToMove && !game.paused;
  const turn = game?.phase?.turn;
  const headline = busy ? t.thinking : turn ? t.turns[turn.type] : t.toMove;
  const pending =
    pendingPoint.value === undefined
      ? undefined
      : t.tapAgain(nameOfMove(pendingPoint.value, position.size));
  const detail = pending ?? (game && describeGame(game)) ?? describeLatest(position);
  return (
    <Status
      mark={<Disc colour={colour} busy={busy || game?.hint === "pending"} />}
      headline={headline(t.colours[colour])}
      detail={detail}
    />
  );
}

/** What a player needs to know more than the last move, if anything. */
function describeGame({
  hint,
  hintedDecision: decision,
  computerToMove,
  paused,
  phase,
  record,
}: GameState): string | undefined {
  const t = text.value;
  if (typeof hint === "number") return t.hintIs(nameOfMove(hint, record.size));
  if (decision?.type === "declare") return t.hintIs(t.offerCount(decision.count));
  if (decision && !("point" in decision)) return t.hintIs(t.decisions[decision.type]);
  if (computerToMove && paused) return t.waiting(record.moves.length > 0 ? t.resume : t.start);
  return phase && describeOpening(phase);
}

function describeOpening({
  turn,
  game,
  offers,
  offerCount,
  history,
}: OpeningPhase): string | undefined {
  const t = text.value;
  const last = history.at(-1);
  const swap =
    last?.action.type === "swap" &&
    history.filter(({ action }) => "point" in action).length >= game.moveCount;
  const task = {
    place: t.placeStone(t.colours[game.toMove], turn?.within, turn?.outside),
    swap: offerCount ? t.offersDeclared(offerCount) : t.swapNote,
    declare: t.declareNote,
    offer: t.offerOf(offers.length + 1, offerCount ?? 0),
    choose: t.chooseNote,
  };
  return (
    [swap && t.swapped, turn && task[turn.type]].filter(Boolean).join(t.betweenSentences) ||
    undefined
  );
}

/** Why a game is over, or else its last move. */
function describeLatest({ ending, moves, size, toMove }: Game): string {
  const t = text.value;
  const last = moves.at(-1);
  switch (ending?.reason) {
    case undefined:
      return last === undefined
        ? t.firstMove
        : t.played(t.colours[opponentOf(toMove)], nameOfMove(last, size));
    case "five":
      return t.fiveAfter(moves.length);
    case "full-board":
      return t.fullBoard;
    case "dead-board":
      return t.deadBoard;
    default:
      return t.foulPlayed(t.fouls[ending!.reason as keyof typeof t.fouls]);
  }
}
