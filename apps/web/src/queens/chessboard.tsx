import { attacks, formatSquare, type Square } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { range } from "../controls/choices.js";
import { Grid } from "../controls/grid.js";
import { text } from "./text/index.js";

interface ChessboardProps {
  readonly n: number;
  readonly queens: readonly Square[];
  readonly showAttacks?: boolean;
  /** The square that a search is looking at. */
  readonly probe?: Square & { readonly action: string };
  /** Without it, the board is only a picture. */
  readonly onPick?: (square: Square) => void;
}

const CROWN = "M.17.33l.17.2L.5.24l.16.29.17-.2-.09.35H.26zM.26.72h.48v.07H.26z";
const CROWN_TIPS = [
  [0.17, 0.31],
  [0.5, 0.21],
  [0.83, 0.31],
];

export function conflictsAmong(queens: readonly Square[]): [Square, Square][] {
  return queens.flatMap((queen, index) =>
    queens
      .slice(0, index)
      .filter((other) => attacks(other, queen))
      .map((other): [Square, Square] => [other, queen]),
  );
}

export function squaresOf(columns: ArrayLike<number>): Square[] {
  return Array.from(columns, (column, row) => ({ row, column }));
}

/** Row 0 is at the bottom, as rank 1. */
export function Chessboard({
  n,
  queens,
  showAttacks,
  probe,
  onPick,
}: ChessboardProps): JSX.Element {
  const t = text.value;
  const margin = n / 22;
  const squareOf = (cell: number): Square => ({
    row: n - 1 - Math.floor(cell / n),
    column: cell % n,
  });
  const place = ({ row, column }: Square): string => `translate(${column} ${n - 1 - row})`;
  const centre = ({ row, column }: Square): string => `${column + 0.5} ${n - 0.5 - row}`;
  const squares = range(0, n * n - 1).map(squareOf);
  const holdsQueen = (square: Square): boolean =>
    queens.some(({ row, column }) => row === square.row && column === square.column);
  const isAttacked = (square: Square): boolean => queens.some((queen) => attacks(queen, square));
  const rays =
    probe?.action === "reject"
      ? queens.filter((queen) => attacks(queen, probe)).map((queen) => [queen, probe])
      : conflictsAmong(queens);

  function describe(cell: number): string {
    const square = squareOf(cell);
    const states = holdsQueen(square)
      ? [t.queen, isAttacked(square) && t.inConflict]
      : [isAttacked(square) ? t.attacked : t.empty];
    return [formatSquare(square), ...states].filter(Boolean).join(", ");
  }

  const picture = onPick
    ? { "aria-hidden": true }
    : { "aria-label": `${t.queensBoard(n)}: ${queens.map(formatSquare).join(" ")}` };
  return (
    <div class="chessboard" style={{ "--inset": `${(100 * margin) / (n + 2 * margin)}%` }}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: it is either hidden or labelled. */}
      <svg
        viewBox={`${-margin} ${-margin} ${n + 2 * margin} ${n + 2 * margin}`}
        role="img"
        {...picture}
      >
        <rect class="light" width={n} height={n} />
        <path
          class="dark"
          d={squares
            .filter(({ row, column }) => (row + column) % 2 === 0)
            .map(({ row, column }) => `M${column} ${n - 1 - row}h1v1h-1z`)
            .join("")}
        />
        {range(0, n - 1).map((line) => (
          <g key={line} class="labels" font-size={margin * 0.6}>
            <text x={line + 0.5} y={n + margin / 2} dy="0.3em">
              {formatSquare({ row: 0, column: line }).charAt(0)}
            </text>
            <text x={-margin / 2} y={n - 0.5 - line} dy="0.35em">
              {line + 1}
            </text>
          </g>
        ))}
        {showAttacks &&
          squares
            .filter((square) => !holdsQueen(square) && isAttacked(square))
            .map((square) => (
              <circle
                key={formatSquare(square)}
                class="attacked"
                transform={place(square)}
                cx="0.5"
                cy="0.5"
                r="0.1"
              />
            ))}
        {probe && (
          <rect
            class={`probe ${probe.action}`}
            transform={place(probe)}
            x="0.04"
            y="0.04"
            width="0.92"
            height="0.92"
          />
        )}
        <path
          class="rays"
          d={rays.map(([from, to]) => `M${centre(from!)}L${centre(to!)}`).join("")}
        />
        {queens.map((queen) => (
          <g
            key={formatSquare(queen)}
            class={isAttacked(queen) ? "queen conflicting" : "queen"}
            transform={place(queen)}
          >
            <path d={CROWN} />
            {CROWN_TIPS.map(([x, y]) => (
              <circle key={x} cx={x} cy={y} r="0.055" />
            ))}
          </g>
        ))}
      </svg>
      {onPick && (
        <Grid
          label={t.queensBoard(n)}
          size={n}
          describe={describe}
          isOpen={() => true}
          onPick={(cell) => onPick(squareOf(cell))}
        />
      )}
    </div>
  );
}
