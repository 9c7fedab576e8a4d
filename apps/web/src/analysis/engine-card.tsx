// The engine's live lines.

import { opponentOf } from "@queenstone/core/gomoku";
import type { Analysis, Line, ReviewedMove } from "@queenstone/wasm/engine";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { Select } from "../controls/choices.js";
import { Card } from "../controls/layout.js";
import { studyState } from "../gomoku/study.js";
import { nameOfMove, percentOf } from "../gomoku/words.js";
import { LINE_COUNTS, language, prefer, preferences, text } from "../preferences.js";
import { analysis, chosenLine, live } from "./live-analysis.js";
import { shownMistake } from "./review.js";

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
  const idle = studyState.value.position.ending
    ? t.nothingToAnalyse
    : live.value
      ? t.working
      : t.engineIdle;
  return (
    <Card title={t.engine} tools={tools}>
      <div class="analysis" style={{ "--lines": preferences.value.lines }}>
        {shownMistake.value ? (
          <Verdict {...shownMistake.value} />
        ) : analysis.value ? (
          <AnalysisDetails {...analysis.value} />
        ) : (
          <p class="note">{idle}</p>
        )}
      </div>
    </Card>
  );
}

function AnalysisDetails(found: Analysis): JSX.Element {
  const t = text.value;
  const { depth, nodes, ms, lines, winIn, threads } = found;
  const { toMove, size } = studyState.value.position;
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
        <span>
          {t.nodes(format(nodes), format((1000 * nodes) / (ms || 1)))}
          {threads > 1 && ` · ${t.threadCount(threads)}`}
        </span>
      </p>
    </>
  );
}

function scoreOf(line: Line): string {
  const { winIn } = line;
  if (winIn === null) return `${percentOf(line)}%`;
  return winIn > 0 ? text.value.winIn(winIn) : text.value.lossIn(-winIn);
}

/** The review's figures for a move that it blames, in place of a search that knows less. */
function Verdict({ colour, played, best, before, after }: ReviewedMove): JSX.Element {
  const t = text.value;
  const { size } = studyState.value.position;
  return (
    <>
      <p>{t.reviewDecides(t.colours[colour])}</p>
      <ol class="lines verdict">
        {(
          [
            [best, before, t.bestMove],
            [played, after, t.playedMove],
          ] as const
        ).map(([move, chance, label], index) => (
          <li key={label}>
            <b>{nameOfMove(move, size)}</b>{" "}
            <span
              class={index > 0 ? "score behind" : "score"}
            >{`${Math.round(100 * chance)}%`}</span>{" "}
            <span class="rest">{label}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
