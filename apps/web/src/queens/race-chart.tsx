import type { JSX } from "preact";
import { range } from "../controls/choices.js";
import { text } from "../preferences.js";
import { type Lap, RACERS } from "./errands.js";

const SIDE = 480;
const PLOT = { left: 66, right: SIDE - 24, top: 50, bottom: SIDE - 50 };
/** In powers of ten of a millisecond. The axis grows if a lap lies beyond them. */
const USUAL_DECADES = [-3, 4];

export function formatTime(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function RaceChart({
  laps,
  sizes,
}: {
  laps: readonly Lap[];
  sizes: readonly number[];
}): JSX.Element {
  const decades = [...USUAL_DECADES, ...laps.map(({ ms }) => Math.log10(ms))];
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
      {RACERS.map((racer, rank) => {
        const own = laps.filter((lap) => lap.racer === racer);
        return (
          <g key={racer} class={`series racer-${racer}`}>
            <polyline points={own.map(({ n, ms }) => `${xOf(n)},${yOf(ms)}`).join(" ")} />
            {own.map(({ n, ms }) => (
              <circle key={n} cx={xOf(n)} cy={yOf(ms)} r="3.5">
                <title>{`${racer}, n = ${n}: ${formatTime(ms)}`}</title>
              </circle>
            ))}
            <g transform={`translate(${PLOT.left + 14} ${PLOT.top + 16 + 19 * rank})`}>
              <circle r="4.5" />
              <text x="11" dy="0.35em">
                {racer}
              </text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}
