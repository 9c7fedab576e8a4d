// The buttons of a game that is being played.

import type { OpeningAction, OpeningTurn } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { showWorkerFailure } from "../notices.js";
import { text } from "../preferences.js";
import { controller, startNewGame, studyState } from "./study.js";

function requestHint(): void {
  controller.requestHint().catch((error) => showWorkerFailure(error, requestHint));
}

export function Actions(): JSX.Element {
  const t = text.value;
  const { study, game: anyGame, position, paused } = studyState.value;
  const isOver = !!study.tree.details.result || !!position.ending;
  const game = isOver ? undefined : anyGame;
  const turn = game?.canPlay ? game.phase?.turn : undefined;
  const goOn = position.moveCount > 0 ? t.resume : t.start;
  return (
    <>
      {turn && turn.points.length === 0 && <Decisions turn={turn} />}
      <div class="actions">
        <Button
          icon="plus"
          label={t.newGame}
          onClick={startNewGame}
          look={isOver ? "primary" : undefined}
        />
        <Button
          icon="undo"
          label={t.undo}
          disabled={!anyGame?.canUndo}
          onClick={() => controller.undo()}
        />
        <Button
          icon="redo"
          label={t.redo}
          disabled={!game?.canRedo}
          onClick={() => controller.redo()}
        />
        {game?.computerToMove && (paused || !game.hasPerson) ? (
          <Button
            icon={paused ? "play" : "pause"}
            look={paused ? "primary" : undefined}
            label={paused ? goOn : t.pause}
            onClick={() => controller.setPaused(!paused)}
          />
        ) : (
          <Button icon="bulb" label={t.hint} disabled={!game?.canHint} onClick={requestHint} />
        )}
        <Button
          icon="flag"
          label={t.resign}
          disabled={!game?.canResign}
          onClick={() => controller.resign()}
        />
      </div>
    </>
  );
}

/** An opening's choices that are no points: to swap or not, and the number of offers. */
function Decisions({ turn }: { turn: OpeningTurn }): JSX.Element {
  const t = text.value;
  function nameOf(action: OpeningAction): string {
    if (action.type === "declare")
      return turn.type === "declare" ? String(action.count) : t.offerCount(action.count);
    return "point" in action ? "" : t.decisions[action.type];
  }
  return (
    <fieldset class="decisions" aria-label={t.turns[turn.type](t.colours[turn.colour])}>
      {turn.actions.map((action) => (
        <Button
          key={nameOf(action)}
          look="primary"
          label={nameOf(action)}
          onClick={() => controller.act(action)}
        />
      ))}
    </fieldset>
  );
}
