import "@queenstone/board/queens";
import type { QueensBoardElement, QueensBoardEvents } from "@queenstone/board/queens";
import type { Square } from "@queenstone/core/queens";
import type { JSX } from "preact";
import { Stage } from "../controls/layout.js";

type Shown = Pick<QueensBoardElement, "n" | "queens"> &
  Partial<Pick<QueensBoardElement, "attacks" | "probe">>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "queenstone-queens": Shown & {
        class?: string;
        mode: QueensBoardElement["mode"];
        onPick: (event: QueensBoardEvents["pick"]) => void;
      };
    }
  }
}

interface ChessboardProps extends Shown {
  readonly class?: string;
  /** Without it, the board is only a picture. */
  readonly onPick?: (square: Square) => void;
}

export function Chessboard({ onPick, ...shown }: ChessboardProps): JSX.Element {
  return (
    <Stage>
      <queenstone-queens
        {...shown}
        mode={onPick ? "pick" : "view"}
        onPick={({ detail }) => onPick?.(detail.square)}
      />
    </Stage>
  );
}

export function squaresOf(columns: ArrayLike<number>): Square[] {
  return Array.from(columns, (column, row) => ({ row, column }));
}
