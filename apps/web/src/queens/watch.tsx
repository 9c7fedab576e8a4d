import { signal } from "@preact/signals";
import { formatSquare } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Segments } from "../controls/choices.js";
import { Field, Status } from "../controls/layout.js";
import { Chessboard } from "./chessboard.js";
import { Panel } from "./panel.js";
import { Playback, SPEEDS } from "./playback.js";
import { puzzle } from "./puzzle.js";
import { FLAG_NAMES, type FlagName, type ReversibleSearch } from "./reversible-search.js";
import { text } from "./text/index.js";

const speed = signal(SPEEDS[1]!);

export function Watch(): JSX.Element {
  const t = text.value;
  const { n } = puzzle.value;
  const playback = useMemo(() => new Playback(n), [n]);
  useEffect(() => () => playback.pause(), [playback]);
  const { isMoving } = playback.motion.value;
  const { search } = playback;
  const { steps, solutions, isFinished } = search;
  const step = isFinished ? undefined : search.step;
  const idle = isFinished ? t.finished : t.ready;

  const move = (icon: "first" | "previous" | "next" | "last", label: string): JSX.Element => {
    const direction = icon === "first" || icon === "previous" ? "back" : "forward";
    const method = icon === "first" || icon === "last" ? "seek" : "step";
    return (
      <Button
        look="bare"
        icon={icon}
        label={label}
        disabled={direction === "back" ? steps === 0 : isFinished}
        onClick={() => playback[method](direction)}
      />
    );
  };
  const controlsAndFlags = (
    <div class="card backtracking">
      <div class="playback">
        {move("first", t.previousSolution)}
        {move("previous", t.stepBack)}
        <Button
          look="primary"
          icon={isMoving ? "pause" : "play"}
          label={isMoving ? t.pause : t.run}
          disabled={isFinished}
          onClick={() => (isMoving ? playback.pause() : playback.run(() => speed.value))}
        />
        {move("next", t.step)}
        {move("last", t.nextSolution)}
      </div>
      {FLAG_NAMES.map((name) => (
        <Flags key={name} name={name} search={search} step={step} />
      ))}
    </div>
  );

  return (
    <>
      <Status
        headline={step ? t.actions[step.action](formatSquare(step)) : idle}
        detail={t.tally(steps, solutions)}
        quiet={isMoving}
      />
      <Chessboard class="above-flags" n={n} queens={[...search.queens]} probe={step} attacks />
      <Panel note={t.watchNote} above={controlsAndFlags}>
        <Field caption={t.speed}>
          <Segments
            label={t.speed}
            value={speed.value}
            options={SPEEDS}
            name={(each) => `${each}/s`}
            onChange={(each) => (speed.value = each)}
          />
        </Field>
        <Button
          icon="undo"
          label={t.reset}
          disabled={steps === 0}
          onClick={() => playback.reset()}
        />
      </Panel>
    </>
  );
}

/** How a square's flag is found. */
const FORMULAS: Readonly<Record<FlagName, string>> = {
  columns: "column",
  diagonals: "row − column + n − 1",
  antiDiagonals: "row + column",
};
/** More flags than this leave no room for their indexes. */
const MOST_NUMBERED = 20;

interface FlagsProps {
  readonly name: FlagName;
  readonly search: ReversibleSearch;
  readonly step: ReversibleSearch["step"];
}

function Flags({ name, search, step }: FlagsProps): JSX.Element {
  const t = text.value;
  const flags = search.flags[name];
  const taken = [...flags.keys()].filter((index) => flags[index]);
  const asked = step && search.indexesOf(step.row, step.column)[name];
  return (
    <div class="flags" role="img" aria-label={t.flagsSet(t.flags[name], taken.join(", "))}>
      <p class="spread">
        <b>{t.flags[name]}</b>{" "}
        <code>{`[${FORMULAS[name]}${asked === undefined ? "" : ` = ${asked}`}]`}</code>
      </p>
      <div class={step?.action}>
        {flags.map((isTaken, index) => (
          <span key={index} class={`${isTaken ? "taken" : ""} ${index === asked ? "asked" : ""}`}>
            {flags.length <= MOST_NUMBERED && index}
          </span>
        ))}
      </div>
    </div>
  );
}
