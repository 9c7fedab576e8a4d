// The position editor's changes. Each makes a study that starts from the changed position.

import {
  type Colour,
  GameTree,
  type Point,
  type Symmetry,
  transformMove,
} from "@queenstone/core/gomoku";
import { stonesAt } from "./lines.js";
import type { Study } from "./study.js";

export type PositionEdit =
  /** Without a colour, it takes the stone away. */
  | { readonly type: "stone"; readonly point: Point; readonly colour?: Colour }
  | { readonly type: "turn"; readonly colour: Colour }
  | { readonly type: "transform"; readonly symmetry: Symmetry }
  | { readonly type: "clear" };

/** Whether the study is no more than a position, so that an edit can take its place. */
export function isBarePosition({ tree }: Study): boolean {
  return !tree.root.firstChild && !tree.details.result;
}

/** Unless it is cleared, the notes on the position stay, and so do the details of a bare position. */
export function editedPosition(study: Study, edit: PositionEdit): Study {
  const {
    tree: { size, details, root },
    cursor,
    rule,
    play,
  } = study;
  const image = (point: Point): Point =>
    edit.type === "transform" ? transformMove(point, size, edit.symmetry) : point;
  const stones = stonesAt(cursor);
  function pointsOf(colour: Colour): Point[] {
    if (edit.type !== "stone") return edit.type === "clear" ? [] : stones[colour].map(image);
    const others = stones[colour].filter((point) => point !== edit.point);
    return edit.colour === colour ? [...others, edit.point] : others;
  }
  const toMove = edit.type === "turn" ? edit.colour : cursor.toMove;
  const setup = { black: pointsOf("black"), white: pointsOf("white"), toMove };
  const keepsDetails = isBarePosition(study) && !play && edit.type !== "clear";
  const tree = new GameTree({ size, setup, details: keepsDetails ? details : { rule } });
  if (keepsDetails) tree.root.properties = root.properties;
  if (edit.type === "clear") return { tree, rule, cursor: tree.root };
  tree.root.comment = cursor.comment;
  tree.root.marks = cursor.marks.map((mark) => ({ ...mark, point: image(mark.point) }));
  tree.root.labels = cursor.labels.map((label) => ({ ...label, point: image(label.point) }));
  return { tree, rule, cursor: tree.root };
}
