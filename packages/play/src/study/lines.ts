// The lines of a study's tree. The game is always the main line, so that every program finds it in a
// saved file. Moves that were tried or undone after its end follow an empty node, the *end marker*,
// which makes them variations.

import {
  Game,
  type GameNode,
  type GameRecord,
  type GameTree,
  type Point,
} from "@queenstone/core/gomoku";

/** The node after the game's last move. */
export function endOf(tree: GameTree): GameNode {
  const last = tree.mainLine().at(-1)!;
  return isEndMarker(last) ? last.parent! : last;
}

/** The node after so many of the moves of the main line's record, which starts at its last set-up. */
export function nodeAtMove(tree: GameTree, count: number): GameNode {
  const end = endOf(tree);
  return stepBack(end, recordTo(tree, end).moves.length - count);
}

export function stepBack(from: GameNode, moves: number): GameNode {
  let node = from;
  for (let left = moves; left > 0 && node.parent; node = node.parent) if (node.colour) left--;
  return node;
}

/** A node's children, apart from an end marker. */
export function continuationsOf(node: GameNode): GameNode[] {
  return node.children.filter((child) => !isEndMarker(child));
}

export function isOnMainLine(node: GameNode): boolean {
  return node.path().every((each) => !each.parent || each.parent.firstChild === each);
}

/** Makes the line to this node the whole game. All that follows it stays as variations. */
export function endGameAt(tree: GameTree, node: GameNode): void {
  const { firstChild: marker } = endOf(tree);
  marker?.remove();
  node.makeMainLine();
  if (node.firstChild) node.addSetup({}).makeMainLine();
}

/** Changes the order or the number of the lines, and then drops an end marker that has no more use. */
export function rearrange(tree: GameTree, change: () => void): void {
  const { firstChild: marker } = endOf(tree);
  change();
  if (marker && !(marker.nextSibling && isOnMainLine(marker))) marker.remove();
}

/** The line to a node. If a side moves twice in it, which no record can hold, it is only the position. */
export function recordTo(tree: GameTree, node: GameNode): GameRecord {
  try {
    return tree.toRecord(node);
  } catch {
    return new Game({ size: tree.size, setup: stonesAt(node), first: node.toMove }).toRecord();
  }
}

export function stonesAt(node: GameNode): Record<"black" | "white", Point[]> {
  const board = node.board();
  const points = [...board.cells.keys()];
  return {
    black: points.filter((point) => board.at(point) === "black"),
    white: points.filter((point) => board.at(point) === "white"),
  };
}

export function isAnnotated({ comment, labels, marks }: GameNode): boolean {
  return comment.length + labels.length + marks.length > 0;
}

function isEndMarker(node: GameNode): boolean {
  const { parent, firstChild, nextSibling, colour, setup, properties } = node;
  const setsUp =
    setup?.toMove || [setup?.black, setup?.white, setup?.empty].some((points) => points?.length);
  const isEmpty = !colour && !setsUp && !isAnnotated(node) && properties.length === 0;
  return isEmpty && !firstChild && !!nextSibling && parent!.firstChild === node;
}
