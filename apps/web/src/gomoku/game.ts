// Connects the game controller to the page: its state as a signal, and the sounds, notices and
// saving that go with its changes.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "@queenstone/core/gomoku";
import { type Change, GameController } from "@queenstone/play/game-controller";
import { type GameState, NEW_GAME, type SavedGame } from "@queenstone/play/game-state";
import { PlayerWorkers } from "@queenstone/play/worker-player";
import { notice, showError } from "../notices.js";
import { preferences } from "../preferences.js";
import { playStoneSound } from "../sound.js";
import { saveGame, supersedes } from "./saved-games.js";

const PACE_MS = 350;

export function startGomokuWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

const workers = new PlayerWorkers(startGomokuWorker);

/** It starts in analysis, so that no computer moves before the address has been read. */
export const controller = new GameController(NEW_GAME, {
  createPlayer: (computer) => workers.player(computer),
  mode: "analysis",
  paceMs: PACE_MS,
});

const latestState = signal(controller.state);
export const gameState: ReadonlySignal<GameState> = latestState;
/** The point of a first tap, while moves need a second one. */
export const pendingPoint = signal<Point | undefined>(undefined);
/** How many games have made way for another. */
export const replacements = signal(0);

controller.subscribe((change) => batch(() => onChange(change)));

function onChange({ type, state, previous, error }: Change): void {
  latestState.value = state;
  if (type !== "hint") pendingPoint.value = undefined;
  if ((type === "game" || type === "replace") && notice.peek()?.isError) notice.value = undefined;
  if (type === "error") showError((text) => text.computerFailed, error);
  if (type === "explore") playStoneSound(state.position.status !== "playing");
  if (type === "replace" && !supersedes(state, previous)) offerBack(previous);
  if (type === "game") {
    // Playing on drops the result that a file recorded, so that game is saved as it was.
    if (previous.record.result && previous.record.names?.black) saveGame(previous);
    if (state.record.moves.length > previous.record.moves.length)
      playStoneSound(state.status !== "playing");
  }
}

function offerBack(replaced: SavedGame): void {
  saveGame(replaced);
  replacements.value++;
  notice.value = {
    message: (text) => text.replaced,
    action: { label: (text) => text.restore, run: () => bringBack(replaced) },
  };
}

export function bringBack(game: SavedGame): void {
  notice.value = undefined;
  controller.load(game);
}

/** A click on a point. It does nothing on a stone, in the computer's turn or after the end. */
export function pickPoint(point: Point): void {
  const { position, canPlay } = controller.state;
  if (!canPlay || position.board.at(point)) return;
  if (preferences.value.confirm && pendingPoint.value !== point) {
    pendingPoint.value = point;
    return;
  }
  try {
    controller.play(point);
  } catch (error) {
    const foul = position.foulAt(point);
    if (!foul) throw error;
    showError((text) => text.forbiddenMove(text.fouls[foul]));
  }
}
