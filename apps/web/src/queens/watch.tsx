import { formatSquare } from "@queenstone/core/queens";
import { type BacktrackStep, backtrackSteps } from "@queenstone/solver/queens";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { range, Segments } from "../controls/choices.js";
import { Field, Stage, Status } from "../controls/layout.js";
import { Panel } from "./activity.js";
import { Chessboard, squaresOf } from "./chessboard.js";
import { puzzle } from "./puzzle.js";
import { text } from "./text/index.js";

/** Steps a second. */
const SPEEDS = [2, 10, 60, 1000];
const TICK_MS = 16;
/** While it seeks a solution, the search has this much of each tick. */
const SEEK_MS = 8;

class Search {
  step: BacktrackStep | undefined;
  steps = 0;
  solutions = 0;
  finished = false;
  readonly #steps: Iterator<BacktrackStep>;

  constructor(n: number) {
    this.#steps = backtrackSteps(n);
  }

  /** Returns false at a solution and at the end, where people want to look. */
  advance(): boolean {
    const { value, done = false } = this.#steps.next();
    [this.step, this.finished] = [value, done];
    if (done) return false;
    this.steps++;
    if (value.action === "solve") this.solutions++;
    return value.action !== "solve";
  }
}

export function Watch(): JSX.Element {
  const t = text.value;
  const { n } = puzzle.value;
  const [round, setRound] = useState(0);
  const search = useMemo(() => new Search(n), [n, round]);
  const [, setShown] = useState({});
  const [pace, setPace] = useState<"run" | "seek">();
  const [speed, setSpeed] = useState(SPEEDS[1]!);

  useEffect(() => {
    if (!pace) return;
    const ms = pace === "seek" ? TICK_MS : Math.max(TICK_MS, 1000 / speed);
    const timer = setInterval(() => {
      const end = performance.now() + SEEK_MS;
      let left = pace === "seek" ? Infinity : Math.round((speed * ms) / 1000);
      let going = true;
      while (going && left-- > 0 && performance.now() < end) going = search.advance();
      if (!going) {
        // The effect's clean-up comes only after the next render, when another tick may have run.
        clearInterval(timer);
        setPace(undefined);
      }
      setShown({});
    }, ms);
    return () => clearInterval(timer);
  }, [pace, speed, search]);

  function stop(then: () => void): () => void {
    return () => {
      setPace(undefined);
      then();
      setShown({});
    };
  }

  const { step, steps, solutions, finished } = search;
  const headline = step
    ? t.actions[step.action](formatSquare(step))
    : finished
      ? t.finished
      : t.ready;
  return (
    <>
      <Status headline={headline} detail={t.tally(steps, solutions)} quiet={pace !== undefined} />
      <Stage>
        <Chessboard n={n} queens={squaresOf(step?.queens ?? [])} probe={step} showAttacks />
      </Stage>
      <Panel note={t.watchNote}>
        <div class="pairs">
          <Button
            look="primary"
            icon={pace ? "pause" : "play"}
            label={pace ? t.pause : t.run}
            disabled={finished}
            onClick={() => setPace(pace ? undefined : "run")}
          />
          <Button
            icon="next"
            label={t.step}
            disabled={finished}
            onClick={stop(() => search.advance())}
          />
          <Button
            icon="last"
            label={t.nextSolution}
            disabled={finished}
            onClick={() => setPace("seek")}
          />
          <Button
            icon="undo"
            label={t.reset}
            disabled={steps === 0}
            onClick={stop(() => setRound(round + 1))}
          />
        </div>
        <Flags name="columns" index="column" length={n} at={step?.column} step={step} />
        <Flags
          name="diagonals"
          index="row − column + n − 1"
          length={2 * n - 1}
          at={step && step.row - step.column + n - 1}
          step={step}
        />
        <Flags
          name="antiDiagonals"
          index="row + column"
          length={2 * n - 1}
          at={step && step.row + step.column}
          step={step}
        />
        <Field caption={t.speed}>
          <Segments
            label={t.speed}
            value={speed}
            options={SPEEDS}
            name={(each) => `${each}/s`}
            onChange={setSpeed}
          />
        </Field>
      </Panel>
    </>
  );
}

interface FlagsProps {
  readonly name: "columns" | "diagonals" | "antiDiagonals";
  /** How a square's flag is found, and which that is now. */
  readonly index: string;
  readonly at: number | undefined;
  readonly length: number;
  readonly step: BacktrackStep | undefined;
}

function Flags({ name, index, at, length, step }: FlagsProps): JSX.Element {
  const t = text.value;
  const all = range(0, length - 1);
  const taken = all.filter((flag) => step?.[name][flag]);
  return (
    <div class="flags" role="img" aria-label={t.flagsSet(t.flags[name], taken.join(", "))}>
      <p class="spread">
        <b>{t.flags[name]}</b> <code>[{index}]</code>
      </p>
      <div class={step?.action}>
        {all.map((flag) => (
          <span
            key={flag}
            class={`${taken.includes(flag) ? "taken" : ""} ${flag === at ? "asked" : ""}`}
          >
            {flag}
          </span>
        ))}
      </div>
    </div>
  );
}
