import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Card } from "../controls/layout.js";
import { text } from "../preferences.js";
import { appraisals, mistakes, reviewing, setReviewing } from "./analysis.js";
import { Disc } from "./game-status.js";
import type { Mistake } from "./mistakes.js";
import { table } from "./table.js";
import { nameOfMove } from "./wording.js";

const [WIDTH, HEIGHT, PADDING] = [340, 96, 7];

export function ReviewCard(): JSX.Element {
  const t = text.value;
  const busy = reviewing.value;
  const start = (
    <Button
      icon={busy ? "stop" : "graph"}
      label={busy ? t.cancel : t.reviewGame}
      disabled={table.sitting.value.record.moves.length === 0}
      onClick={() => setReviewing(!busy)}
    />
  );
  return (
    <Card title={t.review} tools={start}>
      {appraisals.value.length > 0 ? <Graph /> : <p class="note">{t.reviewNote}</p>}
      {mistakes.value?.length === 0 && <p class="note">{t.noMistakes}</p>}
      {!!mistakes.value?.length && (
        <ol class="mistakes">
          {mistakes.value
            .toSorted((a, b) => Number(b.decisive) - Number(a.decisive))
            .map((mistake) => (
              <MistakeRow key={mistake.at} {...mistake} />
            ))}
        </ol>
      )}
    </Card>
  );
}

function MistakeRow({ at, colour, move, better, before, after, decisive }: Mistake): JSX.Element {
  const t = text.value;
  const { record, at: shown } = table.sitting.value;
  return (
    <li class={decisive ? "decisive" : undefined}>
      <button type="button" aria-pressed={at === shown} onClick={() => table.goTo(at)}>
        <span>
          <Disc colour={colour} />
          <b>{`${at + 1}. ${nameOfMove(move, record.size)}`}</b>{" "}
          <em>{decisive ? t.lostHere : t.mistake}</em>
        </span>{" "}
        <small>{`${t.better(nameOfMove(better, record.size))} · ${Math.round(100 * before)}% → ${Math.round(100 * after)}%`}</small>
      </button>
    </li>
  );
}

/** The dark area is black's share. The move list is the keyboard's way to what a click does here. */
function Graph(): JSX.Element {
  const { record, at = record.moves.length } = table.sitting.value;
  const xOf = (played: number): number =>
    PADDING + ((WIDTH - 2 * PADDING) * played) / record.moves.length;
  const yOf = (black: number): number => HEIGHT - PADDING - (HEIGHT - 2 * PADDING) * black;
  const known = appraisals.value;
  const curve = known.map(({ played, black }) => `L${xOf(played)} ${yOf(black)}`).join("");
  const area = (edge: number): string =>
    `M${xOf(known[0]!.played)} ${yOf(edge)}${curve}V${yOf(edge)}z`;

  function goToPointer({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - PADDING) / (WIDTH - 2 * PADDING);
    table.goTo(Math.round(share * record.moves.length));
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
      <path class="cursor" d={`M${xOf(at)} 0V${HEIGHT}`} />
      {mistakes.value?.map(({ at: before, decisive }) => (
        <circle
          key={before}
          class={decisive ? "decisive" : undefined}
          cx={xOf(before)}
          cy={yOf(known[before]!.black)}
          r={decisive ? 5.5 : 3.5}
        />
      ))}
    </svg>
  );
}
