// The review of the game: its graph and its mistakes.

import { annotateTree, type ReviewedMove } from "@queenstone/wasm/engine";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Card } from "../controls/layout.js";
import { Disc } from "../gomoku/status.js";
import { attempt, controller } from "../gomoku/study.js";
import { nameOfMove } from "../gomoku/words.js";
import { text } from "../preferences.js";
import {
  mainRecord,
  mistakes,
  review,
  reviewing,
  setReviewing,
  shownPly,
  showPly,
} from "./review.js";

const [WIDTH, HEIGHT, PADDING] = [340, 96, 7];

/** Writes the review into the game, as comments and variations. */
function keepReview(): void {
  attempt(() =>
    controller.setAnnotatedTree(annotateTree(controller.state.study.tree, review.value!)),
  );
}

export function ReviewCard(): JSX.Element {
  const t = text.value;
  const busy = reviewing.value;
  const start = (
    <Button
      icon={busy ? "stop" : "graph"}
      label={busy ? t.cancel : t.reviewGame}
      disabled={mainRecord.value.moves.length === 0}
      onClick={() => setReviewing(!busy)}
    />
  );
  return (
    <Card kind="review" title={t.review} tools={start}>
      {review.value ? <Graph /> : <p class="note">{t.reviewNote}</p>}
      {mistakes.value?.length === 0 && <p class="note">{t.noMistakes}</p>}
      {!!mistakes.value?.length && (
        <ol class="mistakes">
          {mistakes.value
            .toSorted((a, b) => Number(b.verdict === "losing") - Number(a.verdict === "losing"))
            .map((mistake) => (
              <MistakeRow key={mistake.move} {...mistake} />
            ))}
        </ol>
      )}
      {mistakes.value && <Button icon="plus" label={t.keepReview} onClick={keepReview} />}
    </Card>
  );
}

function MistakeRow({
  move,
  colour,
  played,
  best,
  before,
  after,
  verdict,
  missedWin,
}: ReviewedMove): JSX.Element {
  const t = text.value;
  const record = mainRecord.value;
  const decisive = verdict === "losing";
  const isProved = Number.isInteger(review.value?.positions.at(-1)?.blackChance);
  const loss = isProved ? t.lostHere : t.probablyLostHere;
  const fault = missedWin ? t.missedWin : verdict === "mistake" ? t.mistake : t.slip;
  return (
    <li class={decisive ? "decisive" : undefined}>
      <button
        type="button"
        aria-pressed={shownPly.value === move - 1}
        onClick={() => showPly(move - 1)}
      >
        <span>
          <Disc colour={colour} />
          <b>{`${move}. ${nameOfMove(played, record.size)}`}</b> <em>{decisive ? loss : fault}</em>
        </span>{" "}
        <small>{`${t.better(nameOfMove(best, record.size))} · ${Math.round(100 * before)}% → ${Math.round(100 * after)}%`}</small>
      </button>
    </li>
  );
}

/** The dark area is black's chance. The move list is the keyboard's way to what a click does here. */
function Graph(): JSX.Element {
  const [record, at] = [mainRecord.value, shownPly.value];
  const xOf = (ply: number): number =>
    PADDING + ((WIDTH - 2 * PADDING) * ply) / record.moves.length;
  const yOf = (black: number): number => HEIGHT - PADDING - (HEIGHT - 2 * PADDING) * black;
  const known = review.value!.positions;
  const curve = known.map(({ ply, blackChance }) => `L${xOf(ply)} ${yOf(blackChance)}`).join("");
  const area = (edge: number): string =>
    `M${xOf(known[0]!.ply)} ${yOf(edge)}${curve}V${yOf(edge)}z`;

  function goToPointer({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - PADDING) / (WIDTH - 2 * PADDING);
    showPly(Math.round(share * record.moves.length));
  }

  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={text.value.graph}
      onPointerDown={goToPointer}
    >
      <path class="black" d={area(0)} />
      <path class="white" d={area(1)} />
      <path class="level" d={`M${xOf(0)} ${yOf(0.5)}H${WIDTH - PADDING}`} />
      {at !== undefined && <path class="cursor" d={`M${xOf(at)} 0V${HEIGHT}`} />}
      {mistakes.value?.map(({ move, verdict }) => (
        <circle
          key={move}
          class={verdict === "losing" ? "decisive" : undefined}
          cx={xOf(move - 1)}
          cy={yOf(known[move - 1]!.blackChance)}
          r={verdict === "losing" ? 5.5 : 3.5}
        />
      ))}
    </svg>
  );
}
