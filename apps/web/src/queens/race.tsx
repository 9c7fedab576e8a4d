import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../controls/button.js";
import { range, Select } from "../controls/choices.js";
import { Field, Stage, Status } from "../controls/layout.js";
import { language, text } from "../preferences.js";
import { type Lap, RACERS, type Racer, runErrand } from "./errands.js";
import { Panel } from "./panel.js";
import { formatTime, RaceChart } from "./race-chart.js";

const SIZES = range(8, 14);
const FIRST_N = 6;

const lastN = signal(SIZES.at(-1)!);
const laps = signal<readonly Lap[]>([]);
const unable = signal<readonly Racer[]>([]);
const running = signal<{ racer: Racer; n: number; stop: AbortController } | undefined>(undefined);

async function race(): Promise<void> {
  const stop = new AbortController();
  [laps.value, unable.value] = [[], []];
  for (const n of range(FIRST_N, lastN.value)) {
    for (const racer of RACERS.toReversed().filter((each) => !unable.value.includes(each))) {
      running.value = { racer, n, stop };
      try {
        const lap = await runErrand<Lap>({ kind: "time", racer, n }, stop.signal);
        laps.value = [...laps.value, lap];
      } catch {
        if (stop.signal.aborted) return;
        unable.value = [...unable.value, racer];
      }
    }
  }
  running.value = undefined;
}

function stopRace(): void {
  running.value?.stop.abort();
  running.value = undefined;
}

/** The laps of the largest n that all have run. */
function lastHeat(): Lap[] {
  const heats = range(FIRST_N, SIZES.at(-1)!).map((n) => laps.value.filter((lap) => lap.n === n));
  return (
    heats.findLast(({ length }) => length > 0 && length >= RACERS.length - unable.value.length) ??
    []
  );
}

export function Race(): JSX.Element {
  const t = text.value;
  const heat = lastHeat();
  const times = heat.map(({ ms }) => ms);
  useEffect(() => stopRace, []);
  return (
    <>
      <RaceStatus heat={heat} />
      <Stage>
        <RaceChart
          laps={laps.value}
          sizes={range(FIRST_N, Math.max(lastN.value, laps.value.at(-1)?.n ?? 0))}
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
          icon={running.value ? "stop" : "play"}
          label={running.value ? t.stop : t.startRace}
          onClick={running.value ? stopRace : race}
        />
        <ol class="racers">
          {RACERS.map((racer) => {
            const ms = heat.find((lap) => lap.racer === racer)?.ms;
            return (
              <li
                key={racer}
                class={`racer-${racer}`}
                style={{ "--speed": ms ? Math.min(...times) / ms : 0 }}
              >
                <p class="spread">
                  <b>{racer}</b>{" "}
                  <span class="time">
                    {unable.value.includes(racer) ? t.cannotRun : ms && formatTime(ms)}
                  </span>
                </p>
                <small>{t.implementations[racer]}</small>
              </li>
            );
          })}
        </ol>
      </Panel>
    </>
  );
}

function RaceStatus({ heat }: { heat: readonly Lap[] }): JSX.Element {
  const t = text.value;
  const [fastest, ...others] = heat.toSorted((a, b) => a.ms - b.ms);
  const agree = laps.value.every(
    (lap) => lap.total === laps.value.find(({ n }) => n === lap.n)!.total,
  );
  const detail = fastest && (agree ? t.agreed(fastest.total, fastest.n) : t.disagreed);
  if (running.value)
    return (
      <Status headline={t.racing(running.value.racer, running.value.n)} detail={detail} quiet />
    );
  if (!fastest) return <Status headline={t.raceIdle} detail={t.ready} />;
  const ratio = ((others.at(-1) ?? fastest).ms / fastest.ms).toLocaleString(language.value, {
    maximumSignificantDigits: 3,
  });
  return <Status headline={t.raceResult(fastest.racer, ratio)} detail={detail} />;
}
