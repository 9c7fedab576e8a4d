// What a click on the board does, which depends on the view and on the tool that is chosen.

import { computed, signal } from "@preact/signals";
import { type Colour, opponentOf, type Point } from "@queenstone/core/gomoku";
import type { Players } from "@queenstone/play/players";
import type { Annotation } from "@queenstone/play/study";
import { notice, showError } from "../notices.js";
import { tab, view } from "../page-state.js";
import { preferences } from "../preferences.js";
import { nextGame } from "./next-game.js";
import { attempt, controller, pendingPoint, studyState } from "./study.js";

export const noteTool = signal<"move" | Annotation>("move");
export const setupTool = signal<Colour | "erase">("black");

const tool = computed(() => {
  if (view.value === "play") return "move";
  return tab.value === "notes" ? noteTool.value : tab.value === "setup" ? setupTool.value : "move";
});

/** The points on which a click does something. */
export const openPoints = computed((): readonly Point[] => {
  const { position, game, atEnd, study } = studyState.value;
  if (tool.value !== "move") return [...position.board.cells.keys()];
  if (view.value !== "play") return position.legalMoves();
  if (!atEnd || study.tree.details.result || game?.canPlay === false) return [];
  return game?.phase?.turn?.points ?? position.legalMoves();
});

export function pickPoint(point: Point): void {
  const chosen = tool.value;
  if (chosen === "move") pickMove(point);
  else if (chosen === "black" || chosen === "white" || chosen === "erase") setUp(point, chosen);
  else controller.annotate(point, chosen);
}

function setUp(point: Point, chosen: Colour | "erase"): void {
  const stone = controller.state.study.cursor.board().at(point);
  // A second click with the same colour takes the stone away again.
  const colour = chosen === "erase" || chosen === stone ? undefined : chosen;
  if (stone || colour) attempt(() => controller.editPosition({ type: "stone", point, colour }));
}

function pickMove(point: Point): void {
  const { position, game } = controller.state;
  const open = openPoints.value;
  if (open.length === 0 || position.board.at(point)) return;
  // If every point is a foul, picking one of them passes.
  const move = open.includes(point) ? point : open.find((each) => each < 0);
  if (move === undefined) {
    const foul = position.foulAt(point);
    showError((t) => (foul ? t.forbiddenMove(t.fouls[foul]) : t.notInOpening));
    return;
  }
  if (preferences.value.confirm && pendingPoint.value !== point) {
    pendingPoint.value = point;
    return;
  }
  notice.value = undefined;
  attempt(() => {
    if (view.value !== "play") return controller.tryMoves([move]);
    if (!game) controller.playFromHere(playersFrom(position.toMove));
    controller.play(move);
  });
}

/** The visitor takes the side to move, against the opponent of the next game. */
export function playersFrom(toMove: Colour): Players {
  const { players } = nextGame.value;
  const opponent = [players[opponentOf(toMove)], players[toMove]].find(
    ({ name }) => name !== "human",
  );
  const human = { name: "human" } as const;
  return { black: human, white: human, ...(opponent && { [opponentOf(toMove)]: opponent }) };
}
