// The moves as a tree: each variation stands, indented, under the move that it replaces.

import type { GameNode, GameTree } from "@queenstone/core/gomoku";
import { continuationsOf, isOnMainLine } from "@queenstone/play/study";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Card } from "../controls/layout.js";
import { view } from "../page-state.js";
import { text } from "../preferences.js";
import { Disc } from "./status.js";
import { MoveStepper } from "./step-bar.js";
import { goTo, stepSideways } from "./stepping.js";
import { attempt, controller, studyState } from "./study.js";
import { nameOfMove } from "./words.js";

/** A larger tree shows only the start of each variation that does not lead to the current move. */
const SHOWN_WHOLE = 400;
const START_OF_VARIATION = 3;
/** Deeper variations are indented no further, so that they keep some width. */
const DEEPEST_INDENT = 6;

/** One row of moves. A line takes several, since its variations come between them. */
interface Row {
  readonly depth: number;
  readonly moves: { readonly node: GameNode; readonly number: number }[];
  isCut?: boolean;
}

/** @param isOpen Whether the variation that starts at a node is shown whole. */
function rowsOf(root: GameNode, isOpen: (start: GameNode) => boolean): Row[] {
  const rows: Row[] = [];
  function addLine(start: GameNode, movesBefore: number, depth: number): void {
    const whole = depth === 0 || isOpen(start);
    let row: Row | undefined;
    let number = movesBefore;
    for (let node: GameNode | undefined = start; node; node = node.firstChild) {
      const before = number;
      const siblings = node === start || !whole ? [] : continuationsOf(node.parent!);
      const isEndMarker =
        !node.colour && node !== start && !continuationsOf(node.parent!).includes(node);
      if (node.parent && !isEndMarker) {
        row ??= { depth, moves: [] };
        if (row !== rows.at(-1)) rows.push(row);
        row.isCut = !whole && row.moves.length === START_OF_VARIATION;
        if (row.isCut) return;
        number += Number(!!node.colour);
        row.moves.push({ node, number });
      }
      for (const sibling of siblings.filter((each) => each !== node)) {
        addLine(sibling, before, depth + 1);
        row = undefined;
      }
    }
  }
  addLine(root, 0, 0);
  return rows;
}

function isSmall(tree: GameTree): boolean {
  let count = 0;
  for (const _ of tree.nodes()) if (++count > SHOWN_WHOLE) return false;
  return true;
}

export function MovesCard(): JSX.Element {
  const t = text.value;
  const { tree, cursor } = studyState.value.study;
  const analysing = view.value === "analyse";
  const [path, small] = [new Set(cursor.path()), isSmall(tree)];
  const all = rowsOf(tree.root, (start) => small || path.has(start));
  // A game is not cluttered with the moves that were taken back or tried.
  const rows =
    analysing || !isOnMainLine(cursor)
      ? all
      : [{ depth: 0, moves: all.flatMap(({ depth, moves }) => (depth === 0 ? moves : [])) }];
  const focusable = cursor.parent ? cursor : rows[0]?.moves[0]?.node;

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would also move the page under a finger.
    const current = list.current?.querySelector<HTMLElement>("[tabindex='0']");
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
    if (current) list.current!.scrollTop = current.offsetTop - list.current!.clientHeight / 2;
  }, [cursor, analysing]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    stepSideways(event.key === "ArrowUp" ? -1 : 1);
  }

  return (
    <Card title={t.moves} tools={analysing ? <TreeTools /> : <MoveStepper />}>
      <div class={analysing ? "moves tree" : "moves"} ref={list}>
        {!focusable && <p class="note">{t.noMoves}</p>}
        {rows.map(({ depth, moves, isCut }, index) => (
          <div
            key={index}
            class={depth > 0 ? "variation" : undefined}
            style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
          >
            {moves.map(({ node, number }, at) => (
              <button
                key={at}
                type="button"
                aria-current={node === cursor ? "step" : undefined}
                tabIndex={node === focusable ? 0 : -1}
                onClick={() => goTo(node)}
                onKeyDown={onKeyDown}
              >
                {depth > 0 && at === 0 && <span class="visually-hidden">{t.variation}</span>}
                <MoveName node={node} number={number} size={tree.size} />
                {node.comment.trim() && (
                  <span
                    class="commented"
                    role="img"
                    aria-label={t.hasComment}
                    title={t.hasComment}
                  />
                )}
              </button>
            ))}
            {isCut && <span class="note">…</span>}
          </div>
        ))}
      </div>
    </Card>
  );
}

function MoveName({
  node: { colour, move, setup },
  number,
  size,
}: {
  node: GameNode;
  number: number;
  size: number;
}): JSX.Element {
  if (!colour) return <em>{setup ? text.value.tabs.setup : text.value.note}</em>;
  return (
    <>
      <small>{number}</small> <Disc colour={colour} />
      {nameOfMove(move!, size)}
    </>
  );
}

function TreeTools(): JSX.Element {
  const t = text.value;
  const {
    study: { cursor },
    canRevert,
  } = studyState.value;
  const isMain = isOnMainLine(cursor);
  return (
    <div class="stepper">
      <Button
        look="bare"
        icon="up"
        label={t.promote}
        disabled={isMain}
        onClick={() => attempt(() => controller.promote(false))}
      />
      <Button
        look="bare"
        icon="top"
        label={t.makeMainLine}
        disabled={isMain}
        onClick={() => attempt(() => controller.promote(true))}
      />
      <Button
        look="bare"
        icon="trash"
        once
        label={t.deleteMoves}
        disabled={!cursor.parent}
        onClick={() => attempt(() => controller.deleteVariation())}
      />
      <Button
        look="bare"
        icon="undo"
        label={t.revert}
        disabled={!canRevert}
        onClick={() => controller.revert()}
      />
    </div>
  );
}
