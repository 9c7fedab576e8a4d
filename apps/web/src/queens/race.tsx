// Times every implementation of counting in this browser, and charts the times.

import { signal } from "@preact/signals";
import type { QueenstoneError } from "@queenstone/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { range, Select } from "../controls/choices.js";
import { Field, Stage, Status } from "../controls/layout.js";
import { language } from "../preferences.js";
import { Panel } from "./panel.js";
import { runTask, useWork } from "./tasks.js";
import { en } from "./text/en.js";
import { text } from "./text/index.js";
import type { Implementation, Timing } from "./worker.js";

const IMPLEMENTATIONS = Object.keys(en.implementations) as Implementation[];
const SIZES = range(8, 14);
const FIRST_N = 6;

const lastN = signal(SIZES.at(-1)!);
const timings = signal<readonly Timing[]>([]);
const unsupported = signal<readonly Implementation[]>([]);
/** What is being timed, or was timed last. */
const timed = signal<Pick<Timing, "implementation" | "n"> | undefined>(undefined);

async function race(stop: AbortSignal): Promise<void> {
  [timings.value, unsupported.value] = [[], []];
  for (const n of range(FIRST_N, lastN.value)) {
    for (const implementation of IMPLEMENTATIONS.toReversed().filter(
      (each) => !unsupported.value.includes(each),
    )) {
      timed.value = { implementation, n };
      try {
        const timing = await runTask("time", { implementation, n }, stop);
        timings.value = [...timings.value, timing];
      } catch (error) {
        if ((error as QueenstoneError).code !== "WASM_UNSUPPORTED") throw error;
        unsupported.value = [...unsupported.value, implementation];
      }
    }
  }
}

/** The timings of the largest n that every implementation has counted. */
function latestTimings(): Timing[] {
  const bySize = range(FIRST_N, SIZES.at(-1)!).map((n) =>
    timings.value.filter((timing) => timing.n === n),
  );
  return (
    bySize.findLast(
      ({ length }) => length > 0 && length >= IMPLEMENTATIONS.length - unsupported.value.length,
    ) ?? []
  );
}

export function Race(): JSX.Element {
  const t = text.value;
  const latest = latestTimings();
  const times = latest.map(({ ms }) => ms);
  const [started, setStarted] = useState<object>();
  const { state } = useWork(started && race, [started]);
  const isRunning = state === "working";
  return (
    <>
      {state === "failed" ? (
        <Status headline={t.stopped} />
      ) : (
        <RaceStatus latest={latest} isRunning={isRunning} />
      )}
      <Stage>
        <RaceChart
          timings={timings.value}
          sizes={range(FIRST_N, Math.max(lastN.value, timings.value.at(-1)?.n ?? 0))}
        />
      </Stage>
      <Panel note={t.raceNote}>
        <Field caption={t.upTo}>
          <Select
            label={t.upTo}
            value={lastN.value}
            options={SIZES}
            name={(n) => `n = ${n}`}
            onChange={(n) => (lastN.value = n)}
          />
        </Field>
        <Button
          look="primary"
          icon={isRunning ? "stop" : "play"}
          label={isRunning ? t.stop : t.startRace}
          onClick={() => setStarted(isRunning ? undefined : {})}
        />
        <ol class="implementations">
          {IMPLEMENTATIONS.map((implementation) => {
            const ms = latest.find((timing) => timing.implementation === implementation)?.ms;
            return (
              <li
                key={implementation}
                class={`implementation-${implementation}`}
                style={{ "--speed": ms ? Math.min(...times) / ms : 0 }}
              >
                <p class="spread">
                  <b>{implementation}</b>{" "}
                  <span class="time">
                    {unsupported.value.includes(implementation)
                      ? t.cannotRun
                      : ms && formatTime(ms)}
                  </span>
                </p>
                <small>{t.implementations[implementation]}</small>
              </li>
            );
          })}
        </ol>
      </Panel>
    </>
  );
}

function RaceStatus({
  latest,
  isRunning,
}: {
  latest: readonly Timing[];
  isRunning: boolean;
}): JSX.Element {
  const t = text.value;
  const [fastest, ...others] = latest.toSorted((a, b) => a.ms - b.ms);
  const agree = timings.value.every(
    (timing) => timing.total === timings.value.find(({ n }) => n === timing.n)!.total,
  );
  const detail = fastest && (agree ? t.agreed(fastest.total, fastest.n) : t.disagreed);
  if (isRunning && timed.value)
    return (
      <Status
        headline={t.racing(timed.value.implementation, timed.value.n)}
        detail={detail}
        quiet
      />
    );
  if (!fastest) return <Status headline={t.raceIdle} detail={t.ready} />;
  const ratio = ((others.at(-1) ?? fastest).ms / fastest.ms).toLocaleString(language.value, {
    maximumSignificantDigits: 3,
  });
  return <Status headline={t.raceResult(fastest.implementation, ratio)} detail={detail} />;
}

const SIDE = 480;
const PLOT = { left: 66, right: SIDE - 24, top: 50, bottom: SIDE - 50 };
/** In powers of ten of a millisecond. The axis grows if a timing lies beyond them. */
const DEFAULT_DECADES = [-3, 4];

function formatTime(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function RaceChart({
  timings,
  sizes,
}: {
  timings: readonly Timing[];
  sizes: readonly number[];
}): JSX.Element {
  const decades = [...DEFAULT_DECADES, ...timings.map(({ ms }) => Math.log10(ms))];
  const [low, high] = [Math.floor(Math.min(...decades)), Math.ceil(Math.max(...decades))];
  const xOf = (n: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * (n - sizes[0]!)) / (sizes.length - 1);
  const yOf = (ms: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (Math.log10(ms) - low)) / (high - low);
  return (
    <svg
      class="race-chart"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      role="img"
      aria-label={text.value.raceChart}
    >
      <text class="title" x="20" y="28">
        {text.value.raceChart}
      </text>
      {range(low, high).map((decade) => (
        <g key={decade} transform={`translate(0 ${yOf(10 ** decade)})`}>
          <path class="rule" d={`M${PLOT.left} 0H${PLOT.right}`} />
          <text x={PLOT.left - 10} dy="0.35em" text-anchor="end">
            {formatTime(10 ** decade)}
          </text>
        </g>
      ))}
      {sizes.map((n) => (
        <text key={n} x={xOf(n)} y={PLOT.bottom + 24} text-anchor="middle">
          {n === sizes[0] ? `n = ${n}` : n}
        </text>
      ))}
      {IMPLEMENTATIONS.map((implementation, rank) => {
        const own = timings.filter((timing) => timing.implementation === implementation);
        return (
          <g key={implementation} class={`series implementation-${implementation}`}>
            <polyline points={own.map(({ n, ms }) => `${xOf(n)},${yOf(ms)}`).join(" ")} />
            {own.map(({ n, ms }) => (
              <circle key={n} cx={xOf(n)} cy={yOf(ms)} r="3.5">
                <title>{`${implementation}, n = ${n}: ${formatTime(ms)}`}</title>
              </circle>
            ))}
            <g transform={`translate(${PLOT.left + 14} ${PLOT.top + 16 + 19 * rank})`}>
              <circle r="4.5" />
              <text x="11" dy="0.35em">
                {implementation}
              </text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}
