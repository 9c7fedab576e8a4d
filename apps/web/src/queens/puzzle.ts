// The state of the queens view, with undo and redo for its board.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Square } from "@queenstone/core/queens";
import { formatQueens, linkFieldsOf, type Puzzle, type QueensLink } from "./link.js";
import { type Board, saveBoard, savedBoards, savedPuzzle, saveShown } from "./saved-puzzle.js";

export {
  ACTIVITIES,
  MAX_N,
  NEW_PUZZLE,
  type Puzzle,
  QUEENS_KEYS,
  type QueensLink,
  readQueensLink,
} from "./link.js";

export const puzzle = signal(savedPuzzle());

/** The link's keys for what is shown. */
export const queensFields: ReadonlySignal<Record<string, string>> = computed(() =>
  linkFieldsOf(puzzle.value),
);

/** The boards that Undo and Redo lead to, the nearest last. Undo starts with the saved ones. */
export const undoBoards = signal<readonly Board[]>(
  savedBoards(puzzle.value.n)
    .slice(0, -1)
    .map((queens) => ({ n: puzzle.value.n, queens })),
);
export const redoBoards = signal<readonly Board[]>([]);

/** This tab's own board of each n, whatever other tabs have saved since. */
const ownQueens = new Map([[puzzle.value.n, puzzle.value.queens]]);
/** A link's board is not saved until the visitor changes it. */
let isLinked = false;

function ownQueensOf(n: number): readonly Square[] {
  return ownQueens.get(n) ?? savedBoards(n).at(-1) ?? [];
}

function isSameBoard(a: Board, b: Board): boolean {
  return a.n === b.n && formatQueens(a.queens) === formatQueens(b.queens);
}

export function changePuzzle(change: Partial<Omit<Puzzle, keyof Board>>): void {
  puzzle.value = { ...puzzle.value, ...change };
  if (!isLinked) saveShown(puzzle.value);
}

function showOwnBoard({ n, queens }: Board): void {
  const solution = n === puzzle.value.n ? puzzle.value.solution : 1;
  puzzle.value = { ...puzzle.value, n, queens, solution };
  isLinked = false;
  ownQueens.set(n, queens);
  saveBoard(puzzle.value);
  saveShown(puzzle.value);
}

function addUndoStep(): void {
  undoBoards.value = [...undoBoards.value, puzzle.value];
  redoBoards.value = [];
}

export function placeQueens(queens: readonly Square[]): void {
  batch(() => {
    addUndoStep();
    // A link's board is not saved yet, and Undo needs it after a reload.
    if (isLinked) saveBoard(puzzle.value);
    showOwnBoard({ n: puzzle.value.n, queens });
  });
}

/** Each n has a board of its own. An empty one starts with the queens that fit on it. */
export function resize(n: number): void {
  const own = ownQueensOf(n);
  const fitting = puzzle.value.queens.filter(({ row, column }) => Math.max(row, column) < n);
  batch(() => {
    addUndoStep();
    showOwnBoard({ n, queens: own.length > 0 ? own : fitting });
  });
}

export function stepThroughBoards(direction: "undo" | "redo"): void {
  const [from, to] = direction === "undo" ? [undoBoards, redoBoards] : [redoBoards, undoBoards];
  const board = from.value.at(-1);
  if (!board) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, puzzle.value];
    showOwnBoard(board);
  });
}

/** Shows what a link holds. The visitor's own board stays saved, and is one Undo away. */
export function openQueensLink(link: QueensLink): void {
  const shown = puzzle.peek();
  const hasQueens = link.queens.length > 0;
  const hasSameFields = JSON.stringify(linkFieldsOf(link)) === JSON.stringify(linkFieldsOf(shown));
  if (hasSameFields && (!hasQueens || isSameBoard(link, shown))) return;
  const opened = hasQueens ? link : { ...link, queens: ownQueensOf(link.n) };
  batch(() => {
    if (!isLinked && !isSameBoard(opened, shown)) addUndoStep();
    isLinked ||= !isSameBoard(opened, shown);
    puzzle.value = opened;
    // One link after another has led back to the visitor's own board.
    const own = undoBoards.value.at(-1);
    if (isLinked && own && isSameBoard(own, opened)) {
      undoBoards.value = undoBoards.value.slice(0, -1);
      isLinked = false;
    }
  });
}
