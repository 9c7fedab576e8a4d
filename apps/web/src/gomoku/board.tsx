import { formatMove, type Point } from "@queenstone/core/gomoku";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Grid } from "../controls/grid.js";
import { preferences, text } from "../preferences.js";
import { Drawing, INK, MARGIN } from "./drawing.js";
import { Marks, Ring } from "./marks.js";
import { table } from "./table.js";

export function Board(): JSX.Element {
  const t = text.value;
  const game = table.shown.value;
  const { size, board, moves } = game;
  const forbidden = useMemo(() => game.forbidden(), [game]);
  const accepting = table.acceptsStones;

  function describe(point: Point): string {
    const [colour, number] = [board.at(point), moves.indexOf(point) + 1];
    const state = colour ? t.colours[colour] : forbidden.includes(point) ? t.forbidden : t.empty;
    return [formatMove(point, size), state, ...(number ? [t.moveNumber(number)] : [])].join(", ");
  }

  const inset = `${(100 * (MARGIN - 0.5)) / (size - 1 + 2 * MARGIN)}%`;
  return (
    <div class={`goban ${game.toMove}-to-move`} style={{ "--inset": inset }}>
      <Drawing game={game} numbered={preferences.value.numbers} forbidden={forbidden}>
        <Marks game={game} />
        {table.marked.value !== undefined && (
          <Ring point={table.marked.value} size={size} ink={INK.line} sign="?" />
        )}
      </Drawing>
      <Grid
        label={t.board(size)}
        size={size}
        describe={describe}
        isOpen={(point) => accepting && !board.at(point) && !forbidden.includes(point)}
        onPick={(point) => table.place(point)}
      />
    </div>
  );
}
