import { type Colour, opponentOf } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { Status } from "../controls/layout.js";
import { text } from "../preferences.js";
import { table } from "./table.js";
import { describeLatest, describeResult, nameOfMove } from "./wording.js";

export function Disc({ colour, busy }: { colour: Colour | "draw"; busy?: boolean }): JSX.Element {
  return <span class={`disc ${colour} ${busy ? "busy" : ""}`} />;
}

export function GameStatus(): JSX.Element {
  const t = text.value;
  const game = table.shown.value;
  const current = !table.away.value;
  const { resigned, thinking } = table.session;
  const { record, paused } = table.sitting.value;
  const { result } = record;
  const hint = table.hint.value;

  if (current && resigned) {
    const winner = opponentOf(resigned);
    return (
      <Status
        mark={<Disc colour={winner} />}
        headline={t.wins(t.colours[winner])}
        detail={t.resigned(t.colours[resigned])}
      />
    );
  }
  if (game.ending) {
    return (
      <Status
        mark={<Disc colour={game.ending.status} />}
        headline={describeResult(game.ending)}
        detail={describeLatest(game)}
      />
    );
  }
  const busy = current && thinking && !paused;
  const detail =
    current && typeof hint === "number"
      ? t.hintIs(nameOfMove(hint, game.size))
      : current && result
        ? t.recorded(describeResult(result))
        : describeLatest(game);
  const mark = <Disc colour={game.toMove} busy={busy || hint === "asked"} />;
  return (
    <Status
      mark={mark}
      headline={(busy ? t.thinking : t.toMove)(t.colours[game.toMove])}
      detail={detail}
    />
  );
}
