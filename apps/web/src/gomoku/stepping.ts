// Moving through the tree, by buttons and by keys.

import type { GameNode } from "@queenstone/core/gomoku";
import { continuationsOf } from "@queenstone/play/study";
import { view } from "../page-state.js";
import { attempt, controller } from "./study.js";

export function goTo(node: GameNode | undefined): void {
  if (node) attempt(() => controller.goTo(node));
}

/** In a game, stepping forward ends at its last move, and does not go on into undone ones. */
export function nodeAfter(node: GameNode): GameNode | undefined {
  const next = controller.nextNode(node);
  const isPastGame = view.value === "play" && continuationsOf(node)[0] !== node.firstChild;
  return isPastGame ? undefined : next;
}

export function step(by: 1 | -1): void {
  const { cursor } = controller.state.study;
  goTo(by < 0 ? cursor.parent : nodeAfter(cursor));
}

export function jump(to: "first" | "last"): void {
  const { tree, cursor } = controller.state.study;
  let last = cursor;
  for (let next = nodeAfter(last); next; next = nodeAfter(last)) last = next;
  goTo(to === "first" ? tree.root : last);
}

/** Shows the alternative to this move that comes before or after it. */
export function stepSideways(by: 1 | -1): void {
  const { cursor } = controller.state.study;
  const alternatives = cursor.parent ? continuationsOf(cursor.parent) : [];
  goTo(alternatives[alternatives.indexOf(cursor) + by]);
}

/** Lets the arrows step and Ctrl-Z undo, wherever no text is typed. Returns how to stop that. */
export function listenForKeys(): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (
      event.defaultPrevented ||
      altKey ||
      (event.target as Element).closest("dialog, input, textarea")
    )
      return;
    const isCommand = ctrlKey || metaKey;
    if (!isCommand && (key === "ArrowLeft" || key === "ArrowRight"))
      step(key === "ArrowLeft" ? -1 : 1);
    else if (!isCommand || key.toLowerCase() !== "z") return;
    else if (view.value === "play") controller[shiftKey ? "redo" : "undo"]();
    else if (!shiftKey && controller.state.canRevert) controller.revert();
    else step(shiftKey ? 1 : -1);
    // A dropdown that has the focus would take these arrows as a choice. It keeps up and down.
    event.preventDefault();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
