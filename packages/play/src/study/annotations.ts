// The marks and labels that a click puts on a position.

import type { GameNode, Mark, Point } from "@queenstone/core/gomoku";

/** A `label` is the first letter that the position does not use yet. */
export type Annotation = Mark["shape"] | "label";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Replaces whatever the point has, or takes the annotation away if it is there already. */
export function toggleAnnotation(node: GameNode, point: Point, annotation: Annotation): void {
  const { marks, labels } = node;
  const isElsewhere = (each: { readonly point: Point }): boolean => each.point !== point;
  [node.marks, node.labels] = [marks.filter(isElsewhere), labels.filter(isElsewhere)];
  if (annotation !== "label") {
    const had = marks.some((mark) => mark.point === point && mark.shape === annotation);
    if (!had) node.marks = [...node.marks, { point, shape: annotation }];
  } else if (labels.every(isElsewhere)) {
    const letter = LETTERS.find((each) => labels.every(({ text }) => text !== each));
    node.labels = [...labels, { point, text: letter ?? String(labels.length + 1) }];
  }
}
