// The two cards of the Analyse view: the engine's live lines, and the review of the game.

import { opponentOf } from "@queenstone/core/gomoku";
import type { Analysis, Line, ReviewedMove } from "@queenstone/wasm/engine";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Select } from "../controls/choices.js";
import { Card } from "../controls/layout.js";
import { LINE_COUNTS, language, prefer, preferences, text } from "../preferences.js";
import {
  analysis,
  chosenLine,
  live,
  mistakes,
  review,
  reviewing,
  setReviewing,
} from "./analysis.js";
import { controller, gameState } from "./game.js";
import { Disc, nameOfMove, percentOf } from "./status.js";

export function EngineCard(): JSX.Element {
  const t = text.value;
  const tools = (
    <div class="row">
      <Select
        label={t.lines}
        value={preferences.value.lines}
        options={LINE_COUNTS}
        name={(count) => `${t.lines}: ${count}`}
        onChange={(lines) => prefer({ lines })}
      />
      <Button
        look={live.value ? undefined : "primary"}
        icon={live.value ? "stop" : "play"}
        label={live.value ? t.stop : t.start}
        onClick={() => (live.value = !live.value)}
      />
    </div>
  );
  const idle = gameState.value.position.ending
    ? t.nothingToAnalyse
    : live.value
      ? t.working
      : t.engineIdle;
  return (
    <Card title={t.engine} tools={tools}>
      <div class="analysis" style={{ "--lines": preferences.value.lines }}>
        {analysis.value ? <AnalysisDetails {...analysis.value} /> : <p class="note">{idle}</p>}
      </div>
    </Card>
  );
}

function AnalysisDetails(found: Analysis): JSX.Element {
  const t = text.value;
  const { depth, nodes, ms, lines, winIn } = found;
  const { toMove, size } = gameState.value.position;
  const black = toMove === "black" ? percentOf(found) : 100 - percentOf(found);
  const { format } = new Intl.NumberFormat(language.value, { notation: "compact" });
  const winner = t.colours[winIn! > 0 ? toMove : opponentOf(toMove)];
  return (
    <>
      <div
        class="balance"
        role="img"
        aria-label={t.chances(black)}
        style={{ "--black": `${black}%` }}
      />
      <p class="spread">
        <strong>{winIn === null ? t.chances(black) : t.proved(winner, Math.abs(winIn))}</strong>
        {winIn === null && <span>{t.notProved}</span>}
      </p>
      <p class="note">{t.bestMovesOf(t.colours[toMove])}</p>
      <ol class="lines">
        {lines.map((line, index) => {
          const choose = (): number => (chosenLine.value = index);
          const [first, ...rest] = line.pv.map((move) => nameOfMove(move, size));
          return (
            <li key={index}>
              <button
                type="button"
                aria-pressed={index === chosenLine.value}
                onClick={choose}
                onPointerEnter={choose}
              >
                <b>{first}</b>{" "}
                <span class={line.score < 0 ? "score behind" : "score"}>{scoreOf(line)}</span>{" "}
                <span class="rest">{rest.join(" ")}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="spread note">
        <span class="depth">{t.depth(depth)}</span>{" "}
        <span>{t.nodes(format(nodes), format((1000 * nodes) / (ms || 1)))}</span>
      </p>
    </>
  );
}

function scoreOf(line: Line): string {
  const { winIn } = line;
  if (winIn === null) return `${percentOf(line)}%`;
  return winIn > 0 ? text.value.winIn(winIn) : text.value.lossIn(-winIn);
}

const [WIDTH, HEIGHT, PADDING] = [340, 96, 7];

export function ReviewCard(): JSX.Element {
  const t = text.value;
  const busy = reviewing.value;
  const start = (
    <Button
      icon={busy ? "stop" : "graph"}
      label={busy ? t.cancel : t.reviewGame}
      disabled={gameState.value.record.moves.length === 0}
      onClick={() => setReviewing(!busy)}
    />
  );
  return (
    <Card title={t.review} tools={start}>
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
  const { record, at } = gameState.value;
  const decisive = verdict === "losing";
  const fault = missedWin ? t.missedWin : verdict === "mistake" ? t.mistake : t.slip;
  return (
    <li class={decisive ? "decisive" : undefined}>
      <button
        type="button"
        aria-pressed={at === move - 1}
        onClick={() => controller.goTo(move - 1)}
      >
        <span>
          <Disc colour={colour} />
          <b>{`${move}. ${nameOfMove(played, record.size)}`}</b>{" "}
          <em>{decisive ? t.lostHere : fault}</em>
        </span>{" "}
        <small>{`${t.better(nameOfMove(best, record.size))} · ${Math.round(100 * before)}% → ${Math.round(100 * after)}%`}</small>
      </button>
    </li>
  );
}

/** The dark area is black's chance. The move list is the keyboard's way to what a click does here. */
function Graph(): JSX.Element {
  const { record, at = record.moves.length } = gameState.value;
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
    controller.goTo(Math.round(share * record.moves.length));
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
